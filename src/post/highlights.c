#include "post/highlights.h"

#include <kish/post_effects.h>
#include <math.h>

typedef struct Highlights {
    Effect effect;
    kish_highlights_def def;
} Highlights;

kish_result kish_check_highlights(kish_engine* engine, float threshold, float exposure) {
    KISH_TRY(kish_check_range(engine, KISH_TEXT("threshold"), threshold, 0, MAX_SETTING));
    return kish_check_range(engine, KISH_TEXT("exposure"), exposure, 0, MAX_SETTING);
}

void kish_use_highlight_limits(Recipe* pass, float threshold, float exposure) {
    kish_use_param(pass, "highlight_limits", (float[]){powf(threshold, 1 / 2.2F), exposure}, 2);
}

static void plan_highlights(Plan* plan, Effect* effect) {
    const kish_highlights_def* def = &((Highlights*)effect)->def;
    Recipe* pass = kish_join_picture(plan, &kish_wgsl_post_highlights);
    kish_use_highlight_limits(pass, def->threshold, def->exposure);
    kish_use(pass, &kish_wgsl_post_highlights);
}

kish_highlights_def kish_default_highlights_def(void) {
    return (kish_highlights_def){KISH_COOKIE, .threshold = 0.9F, .exposure = 1};
}

static kish_result set(kish_engine* engine, Effect* effect, const void* given) {
    kish_highlights_def def = given ? *(const kish_highlights_def*)given : kish_default_highlights_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_highlights(engine, def.threshold, def.exposure));
    ((Highlights*)effect)->def = def;
    return KISH_OK;
}

static const EffectKind KIND = {sizeof(Highlights), set, plan_highlights};

kish_effect kish_add_highlights(kish_engine* engine, kish_task task, const kish_highlights_def* def) {
    return kish_add_effect_of(engine, task, &KIND, def);
}

kish_result kish_set_highlights(kish_engine* engine, kish_effect effect, const kish_highlights_def* def) {
    return kish_set_effect_of(engine, effect, &KIND, def);
}
