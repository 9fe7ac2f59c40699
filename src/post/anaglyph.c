#include "post/plan.h"

#include <kish/post_effects.h>

static void plan_anaglyph(Plan* plan, Effect* effect) {
    Recipe* pass = kish_join_picture(plan, &kish_wgsl_post_anaglyph);
    kish_use_image(pass, "left_eye", effect->texture, plan->task->filter);
    kish_use(pass, &kish_wgsl_post_anaglyph);
}

static kish_result set(kish_engine* engine, Effect* effect, const void* given) {
    const kish_texture* left = given;
    return kish_resolve_target(engine, *left) ? kish_set_effect_input(engine, effect, *left) : kish_failure(engine);
}

static const EffectKind KIND = {sizeof(Effect), set, plan_anaglyph};

kish_effect kish_add_anaglyph(kish_engine* engine, kish_task task, kish_texture left) {
    return kish_add_effect_of(engine, task, &KIND, &left);
}

kish_result kish_set_anaglyph(kish_engine* engine, kish_effect effect, kish_texture left) {
    return kish_set_effect_of(engine, effect, &KIND, &left);
}
