#include "post/plan.h"

#include <kish/post_effects.h>

typedef struct BlackAndWhite {
    Effect effect;
    float degree;
} BlackAndWhite;

static void plan_black_and_white(Plan* plan, Effect* effect) {
    Recipe* pass = kish_join_picture(plan, &kish_wgsl_post_black_and_white);
    kish_use_param(pass, "degree", &((BlackAndWhite*)effect)->degree, 1);
    kish_use(pass, &kish_wgsl_post_black_and_white);
}

kish_black_and_white_def kish_default_black_and_white_def(void) {
    return (kish_black_and_white_def){KISH_COOKIE, .degree = 1};
}

static kish_result set(kish_engine* engine, Effect* effect, const void* given) {
    kish_black_and_white_def def = given ? *(const kish_black_and_white_def*)given : kish_default_black_and_white_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("degree"), def.degree, 0, 1));
    ((BlackAndWhite*)effect)->degree = def.degree;
    return KISH_OK;
}

static const EffectKind KIND = {sizeof(BlackAndWhite), set, plan_black_and_white};

kish_effect kish_add_black_and_white(kish_engine* engine, kish_task task, const kish_black_and_white_def* def) {
    return kish_add_effect_of(engine, task, &KIND, def);
}

kish_result kish_set_black_and_white(kish_engine* engine, kish_effect effect, const kish_black_and_white_def* def) {
    return kish_set_effect_of(engine, effect, &KIND, def);
}
