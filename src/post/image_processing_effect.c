// The materials' exposure, tone mapping and contrast, for a whole picture.
#include "post/image_processing_effect.h"

#include "graph/scene_task.h"
#include "material/image_processing/image_processing.h"

#include <kish/post_effects.h>

typedef struct ProcessingEffect {
    Effect effect;
    kish_image_processing_def def; // all zeros for the scene's
} ProcessingEffect;

void kish_process_image(Plan* plan, const kish_image_processing_def* def) {
    const SceneTask* render = plan->task->render;
    kish_image_processing_def settings =
        def ? *def : kish_image_processing_of(render ? kish_find(plan->engine, NULL, render->task.scene) : NULL);
    Recipe* pass = kish_join_picture(plan, &kish_wgsl_post_process_image);
    kish_use_image_processing(pass, &settings);
    kish_use_with(pass, &kish_wgsl_post_process_image, NULL, plan->format == KISH_FORMAT_RGBA8);
    plan->format = KISH_FORMAT_RGBA8;
}

// The materials of a scene that is not HDR have applied its settings already.
static void plan_processing(Plan* plan, Effect* effect) {
    const kish_image_processing_def* def = &((ProcessingEffect*)effect)->def;
    if (def->cookie || plan->format != KISH_FORMAT_RGBA8) kish_process_image(plan, def->cookie ? def : NULL);
}

static kish_result set(kish_engine* engine, Effect* effect, const void* given) {
    const kish_image_processing_def* def = given;
    if (def) KISH_TRY(kish_check_image_processing(engine, def));
    ((ProcessingEffect*)effect)->def = def ? *def : (kish_image_processing_def){0};
    return KISH_OK;
}

static const EffectKind KIND = {sizeof(ProcessingEffect), set, plan_processing};

kish_effect kish_add_image_processing(kish_engine* engine, kish_task task, const kish_image_processing_def* def) {
    return kish_add_effect_of(engine, task, &KIND, def);
}

kish_result kish_set_image_processing_effect(kish_engine* engine, kish_effect effect,
                                             const kish_image_processing_def* def) {
    return kish_set_effect_of(engine, effect, &KIND, def);
}
