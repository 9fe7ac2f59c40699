#include "post/blur.h"

#include <kish/post_effects.h>

typedef struct Blur {
    Effect effect;
    kish_blur_def def;
} Blur;

uint32_t kish_reach_of_width(float width) {
    return KISH_MAX((uint32_t)(width + 0.5F) / 4 * 2, 1);
}

void kish_use_blur(Recipe* pass, Kernel kernel, float step_u, float step_v) {
    kish_use_param(pass, "blur_step", (float[]){step_u, step_v}, 2);
    kish_use_with(pass, &kish_wgsl_post_blur, kernel.weighting == BLUR_BY_CONFUSION ? "confusion" : "source",
                  kernel.reach * 64 + kernel.shrink * 4 + kernel.weighting);
    for (uint32_t texel = 1; texel * kernel.shrink - kernel.shrink / 2 <= kernel.reach; texel += 2)
        kish_use_with(pass, &kish_wgsl_post_blur_taps, NULL, texel);
}

static void plan_blur(Plan* plan, Effect* effect) {
    const kish_blur_def* def = &((Blur*)effect)->def;
    kish_settle_filterable(plan, KISH_FILTER_LINEAR);
    kish_use_blur(kish_join_picture(plan, &kish_wgsl_post_blur), (Kernel){kish_reach_of_width(def->kernel), 1},
                  def->direction_x / (float)plan->size.width, -def->direction_y / (float)plan->size.height);
}

kish_blur_def kish_default_blur_def(void) {
    return (kish_blur_def){KISH_COOKIE, .kernel = 9, .direction_x = 1};
}

static kish_result set(kish_engine* engine, Effect* effect, const void* given) {
    kish_blur_def def = given ? *(const kish_blur_def*)given : kish_default_blur_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("kernel"), def.kernel, 0, MAX_KERNEL));
    KISH_TRY(kish_check_finite(engine, &def.direction_x, 2 * sizeof(float), KISH_TEXT("the direction")));
    ((Blur*)effect)->def = def;
    return KISH_OK;
}

static const EffectKind KIND = {sizeof(Blur), set, plan_blur};

kish_effect kish_add_blur(kish_engine* engine, kish_task task, const kish_blur_def* def) {
    return kish_add_effect_of(engine, task, &KIND, def);
}

kish_result kish_set_blur(kish_engine* engine, kish_effect effect, const kish_blur_def* def) {
    return kish_set_effect_of(engine, effect, &KIND, def);
}
