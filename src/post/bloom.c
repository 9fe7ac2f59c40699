// Highlights are found in as many places as Babylon.js finds them. But a wide blur leaves no fine detail, so they are
// then averaged into a smaller image, where a kernel of any width takes about nine taps.
#include "post/blur.h"
#include "post/highlights.h"

#include <kish/post_effects.h>

// Below this reach, enlarging the glow again would show.
enum { LEAST_REACH = 8 };

typedef struct Bloom {
    Effect effect;
    kish_bloom_def def;
} Bloom;

static void plan_bloom(Plan* plan, Effect* effect) {
    const kish_bloom_def* def = &((Bloom*)effect)->def;
    uint32_t reach = kish_reach_of_width(def->kernel * def->scale), shrink = 1;
    while (shrink < MAX_SHRINK && reach >= LEAST_REACH * shrink * 2) shrink *= 2;
    kish_size found = kish_scale_size(plan->size, def->scale);
    kish_size size = {(found.width + shrink - 1) / shrink, (found.height + shrink - 1) / shrink};

    Recipe pass;
    kish_begin_side_pass(plan, &pass, kish_settle_filterable(plan, plan->task->filter));
    kish_use_highlight_limits(&pass, def->threshold, def->exposure);
    kish_use_with(&pass, &kish_wgsl_post_gather_highlights, NULL, shrink);
    Texture* glow = kish_draw_pass(plan, &pass, size, plan->format);
    for (int upright = 0; upright < 2; upright++) {
        float step = (float)shrink / (float)(upright ? found.height : found.width);
        kish_begin_side_pass(plan, &pass, glow);
        kish_use_blur(&pass, (Kernel){reach, shrink}, upright ? 0 : step, upright ? step : 0);
        glow = kish_draw_pass(plan, &pass, size, plan->format);
    }

    Recipe* picture = kish_join_picture(plan, &kish_wgsl_post_add_glow);
    kish_use_image(picture, "glow", glow, KISH_FILTER_LINEAR);
    kish_use_param(picture, "glow_weight", &def->weight, 1);
    kish_use(picture, &kish_wgsl_post_add_glow);
}

kish_bloom_def kish_default_bloom_def(void) {
    return (kish_bloom_def){KISH_COOKIE,       .weight = 0.25F, .kernel = 64,
                            .threshold = 0.2F, .exposure = 1,   .scale = 0.5F};
}

static kish_result set(kish_engine* engine, Effect* effect, const void* given) {
    kish_bloom_def def = given ? *(const kish_bloom_def*)given : kish_default_bloom_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("weight"), def.weight, 0, MAX_SETTING));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("kernel"), def.kernel, 0, MAX_KERNEL));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("scale"), def.scale, 0.01F, 1));
    KISH_TRY(kish_check_highlights(engine, def.threshold, def.exposure));
    ((Bloom*)effect)->def = def;
    return KISH_OK;
}

static const EffectKind KIND = {sizeof(Bloom), set, plan_bloom};

kish_effect kish_add_bloom(kish_engine* engine, kish_task task, const kish_bloom_def* def) {
    return kish_add_effect_of(engine, task, &KIND, def);
}

kish_result kish_set_bloom(kish_engine* engine, kish_effect effect, const kish_bloom_def* def) {
    return kish_set_effect_of(engine, effect, &KIND, def);
}
