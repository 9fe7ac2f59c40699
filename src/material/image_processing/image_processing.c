// Exposure, tone mapping and contrast, which each material applies to its own output, as in Babylon.js.
#include "material/image_processing/image_processing.h"

#include "base/error.h"

typedef struct ImageProcessing {
    Object object;
    kish_image_processing_def def;
} ImageProcessing;

static const Wgsl* const TONE_MAPPINGS[] = {
    [KISH_TONE_MAPPING_STANDARD] = &kish_wgsl_tone_standard,
    [KISH_TONE_MAPPING_ACES] = &kish_wgsl_tone_aces,
    [KISH_TONE_MAPPING_NEUTRAL] = &kish_wgsl_tone_neutral,
};

void kish_use_image_processing(Recipe* recipe, const kish_image_processing_def* def) {
    if (!def->tone_mapping && def->exposure == 1 && def->contrast == 1) return;
    kish_use_param(recipe, "exposure", &def->exposure, 1);
    kish_use_param(recipe, "contrast", &def->contrast, 1);
    kish_use(recipe, &kish_wgsl_exposure);
    if (def->tone_mapping) kish_use(recipe, TONE_MAPPINGS[def->tone_mapping]);
}

static void describe(Recipe* recipe, const void* state) {
    if (!recipe->output) kish_use_image_processing(recipe, &((const ImageProcessing*)state)->def);
}

kish_image_processing_def kish_image_processing_of(const Scene* scene) {
    const ImageProcessing* state = scene ? kish_get_scene_feature(scene, describe) : NULL;
    return state ? state->def : kish_default_image_processing_def();
}

kish_image_processing_def kish_default_image_processing_def(void) {
    return (kish_image_processing_def){KISH_COOKIE, .exposure = 1, .contrast = 1};
}

kish_result kish_check_image_processing(kish_engine* engine, const kish_image_processing_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    KISH_TRY(kish_check_finite(engine, &def->exposure, 2 * sizeof(float), KISH_TEXT("the exposure or contrast")));
    if (def->tone_mapping >= KISH_COUNT(TONE_MAPPINGS) || def->exposure < 0 || def->contrast < 0) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the tone mapping is unknown, or the exposure or contrast is negative");
    }
    return KISH_OK;
}

kish_result kish_set_image_processing(kish_engine* engine, kish_scene scene, const kish_image_processing_def* def) {
    static const ObjectType TYPE = {.name = KISH_TEXT("image processing")};
    if (!def) return kish_set_scene_feature(engine, scene, describe, NULL);
    KISH_TRY(kish_check_image_processing(engine, def));
    ImageProcessing* state = kish_create_object(engine, &TYPE, sizeof *state);
    if (!state) return kish_failure(engine);
    state->def = *def;
    kish_result result = kish_set_scene_feature(engine, scene, describe, state);
    kish_disown(engine, state);
    return result;
}
