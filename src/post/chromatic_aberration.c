#include "post/plan.h"

#include <kish/post_effects.h>

typedef struct Aberration {
    Effect effect;
    kish_chromatic_aberration_def def;
} Aberration;

static void plan_aberration(Plan* plan, Effect* effect) {
    const kish_chromatic_aberration_def* def = &((Aberration*)effect)->def;
    kish_settle_filterable(plan, KISH_FILTER_LINEAR);
    Recipe* pass = kish_join_picture(plan, &kish_wgsl_post_aberration);
    float across = 0.3F * def->amount / (float)plan->size.width, down = 0.15F * def->amount / (float)plan->size.height;
    kish_use_param(pass, "aberration", (float[]){across, down, def->radial_intensity}, 3);
    kish_use_param(pass, "aberration_axes",
                   (float[]){def->center_x, 1 - def->center_y, def->direction_x, -def->direction_y}, 4);
    kish_use(pass, &kish_wgsl_post_aberration);
}

kish_chromatic_aberration_def kish_default_chromatic_aberration_def(void) {
    return (kish_chromatic_aberration_def){KISH_COOKIE, 30, 0.707F, 0.707F, 0.5F, 0.5F};
}

static kish_result set(kish_engine* engine, Effect* effect, const void* given) {
    kish_chromatic_aberration_def def =
        given ? *(const kish_chromatic_aberration_def*)given : kish_default_chromatic_aberration_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_finite(engine, &def.amount, 5 * sizeof(float), KISH_TEXT("the amount, direction or centre")));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("radial_intensity"), def.radial_intensity, 0, 100));
    ((Aberration*)effect)->def = def;
    return KISH_OK;
}

static const EffectKind KIND = {sizeof(Aberration), set, plan_aberration};

kish_effect kish_add_chromatic_aberration(kish_engine* engine, kish_task task,
                                          const kish_chromatic_aberration_def* def) {
    return kish_add_effect_of(engine, task, &KIND, def);
}

kish_result kish_set_chromatic_aberration(kish_engine* engine, kish_effect effect,
                                          const kish_chromatic_aberration_def* def) {
    return kish_set_effect_of(engine, effect, &KIND, def);
}
