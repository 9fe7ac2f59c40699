#include "material/fog/fog.h"

#include "base/error.h"

typedef struct Fog {
    Object object;
    kish_fog_def def;
} Fog;

static void describe(Recipe* recipe, const void* state) {
    const kish_fog_def* def = &((const Fog*)state)->def;
    kish_use_param(recipe, "fog_color", &def->color.r, 3);
    kish_use_param(recipe, "fog_density", &def->density, 1);
    kish_use_param(recipe, "fog_span", &def->start, 2);
    kish_use_with(recipe, &kish_wgsl_fog, NULL, def->mode);
}

bool kish_has_fog(const Scene* scene) {
    return kish_get_scene_feature(scene, describe);
}

kish_fog_def kish_default_fog_def(void) {
    return (kish_fog_def){KISH_COOKIE, .color = {0.2F, 0.2F, 0.3F}, .density = 0.1F, .end = 1000};
}

kish_result kish_set_fog(kish_engine* engine, kish_scene handle, const kish_fog_def* def) {
    static const ObjectType TYPE = {.name = KISH_TEXT("fog")};
    const Scene* scene = kish_resolve(engine, &kish_scene_type, handle.id);
    if (!scene) return kish_failure(engine);
    if (!def) return kish_set_scene_feature(engine, handle, describe, NULL);
    KISH_TRY(kish_check_def(engine, def));
    KISH_TRY(kish_check_finite(engine, &def->color, sizeof *def - offsetof(kish_fog_def, color), KISH_TEXT("the fog")));
    if (def->mode > KISH_FOG_LINEAR || def->density < 0 || def->start >= def->end) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "fog needs a known mode, a density of 0 or more, and a start before its end");
    }
    Fog* fog = kish_get_scene_feature(scene, describe);
    if (!fog) fog = kish_create_object(engine, &TYPE, sizeof *fog);
    if (!fog) return kish_failure(engine);
    fog->def = *def;
    kish_result result = kish_set_scene_feature(engine, handle, describe, fog);
    kish_disown(engine, fog);
    return result;
}
