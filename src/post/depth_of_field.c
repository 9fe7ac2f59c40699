// Ever smaller and more blurred copies of the picture, among which each pixel's circle of confusion chooses. A blur's
// taps are weighted by their own confusion, so that sharp things do not bleed. An opaque picture carries it in its
// alpha, which halves the reads.
#include "post/blur.h"
#include "post/scene_depth.h"

#include <kish/post_effects.h>

typedef struct DepthOfField {
    Effect effect;
    kish_depth_of_field_def def;
} DepthOfField;

// The statement is WGSL that does something with `confusion_here`.
static void use_lens(Recipe* pass, const DepthOfField* self, const char* statement) {
    const kish_depth_of_field_def* def = &self->def;
    Texture* depth = self->effect.texture;
    float aperture = def->lens_size / def->f_stop;
    float at_infinity = aperture * def->focal_length / (def->focus_distance * 1000 - def->focal_length);
    kish_use_image(pass, "depth", depth ? depth : kish_scene_depth_of(pass->engine, self->effect.task),
                   KISH_FILTER_LINEAR);
    kish_use_param(pass, "lens", (float[]){def->focus_distance, at_infinity, def->depth_near, def->depth_far}, 4);
    kish_use_with(pass, &kish_wgsl_post_confusion, statement, 0);
}

static bool is_loading(const Effect* effect) {
    return effect->texture && !effect->texture->is_target && !effect->texture->view;
}

static void plan_circle_of_confusion(Plan* plan, Effect* effect) {
    if (is_loading(effect)) return;
    kish_open_picture(plan, NULL, KISH_FILTER_LINEAR);
    use_lens(&plan->pass, (DepthOfField*)effect, "color=vec4f(vec3f(confusion_here),1)");
    plan->format = KISH_FORMAT_RGBA8;
    plan->opaque = true;
}

// An image of the confusion, or NULL where it goes into the picture's alpha.
static Texture* draw_confusion(Plan* plan, const DepthOfField* self) {
    if (plan->opaque) {
        use_lens(kish_join_picture(plan, &kish_wgsl_post_confusion), self, "color.a=confusion_here");
        return NULL;
    }
    Recipe pass;
    kish_begin_pass(&pass, plan->engine);
    use_lens(&pass, self, "color.r=confusion_here");
    return kish_draw_pass(plan, &pass, plan->size,
                          plan->format == KISH_FORMAT_RGBA8 ? KISH_FORMAT_R8 : KISH_FORMAT_R16F);
}

static Texture* blur_both_ways(Plan* plan, Texture* image, Texture* confusion, kish_size size, uint32_t reach) {
    for (int across = 0; across < 2; across++) {
        Recipe pass;
        kish_begin_side_pass(plan, &pass, image);
        if (confusion) kish_use_image(&pass, "confusion", confusion, KISH_FILTER_LINEAR);
        kish_use_blur(&pass, (Kernel){reach, 1, confusion ? BLUR_BY_CONFUSION : BLUR_BY_ALPHA},
                      across ? 1 / (float)size.width : 0, across ? 0 : 1 / (float)size.height);
        image = kish_draw_pass(plan, &pass, size, plan->format);
    }
    return image;
}

static void plan_depth_of_field(Plan* plan, Effect* effect) {
    static const uint32_t REACHES[] = {[KISH_BLUR_LOW] = 6, [KISH_BLUR_MEDIUM] = 8, [KISH_BLUR_HIGH] = 6};
    static const char* const NAMES[] = {"blurred_1", "blurred_2", "blurred_3"};
    if (is_loading(effect)) return;
    const DepthOfField* self = (DepthOfField*)effect;
    uint32_t last = self->def.blur_level;
    Texture* confusion = draw_confusion(plan, self);
    Texture* image = kish_settle_filterable(plan, KISH_FILTER_LINEAR);
    Recipe* picture = kish_join_picture(plan, &kish_wgsl_post_choose_blur);
    if (confusion) kish_use_image(picture, "confusion", confusion, KISH_FILTER_LINEAR);
    kish_use_with(picture, &kish_wgsl_post_choose_blur, confusion ? "confusion(uv).r" : "color.a",
                  (last + 1) * 2 + !confusion);
    for (uint32_t level = 0; level <= last; level++) {
        kish_size size = kish_scale_size(plan->size, 0.75F / (float)(1U << level));
        image = blur_both_ways(plan, image, confusion, size, REACHES[last]);
        kish_use_image(picture, NAMES[level], image, KISH_FILTER_LINEAR);
        kish_use_with(picture, &kish_wgsl_post_blur_level, NAMES[level], level);
    }
}

kish_depth_of_field_def kish_default_depth_of_field_def(void) {
    return (kish_depth_of_field_def){KISH_COOKIE,        .focus_distance = 2, .f_stop = 1.4F,
                                     .focal_length = 50, .lens_size = 50,     .depth_far = 1};
}

static kish_result set(kish_engine* engine, Effect* effect, const void* given) {
    kish_depth_of_field_def def = given ? *(const kish_depth_of_field_def*)given : kish_default_depth_of_field_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("focus_distance"), def.focus_distance, 0, MAX_SETTING));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("f_stop"), def.f_stop, 1e-6F, MAX_SETTING));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("focal_length"), def.focal_length, 0, MAX_SETTING));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("lens_size"), def.lens_size, 0, MAX_SETTING));
    KISH_TRY(kish_check_finite(engine, &def.depth_near, 2 * sizeof(float), KISH_TEXT("depth_near or depth_far")));
    if (def.focus_distance * 1000 <= def.focal_length)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "focus_distance must lie beyond the focal length");
    if ((uint32_t)def.blur_level > KISH_BLUR_HIGH)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "blur_level is unknown");
    if (!def.depth.id && !kish_scene_depth_of(engine, effect->task)) return kish_failure(engine);
    KISH_TRY(kish_set_effect_input(engine, effect, def.depth));
    ((DepthOfField*)effect)->def = def;
    return KISH_OK;
}

static const EffectKind DEPTH_OF_FIELD = {sizeof(DepthOfField), set, plan_depth_of_field};
static const EffectKind CIRCLE_OF_CONFUSION = {sizeof(DepthOfField), set, plan_circle_of_confusion};

kish_effect kish_add_depth_of_field(kish_engine* engine, kish_task task, const kish_depth_of_field_def* def) {
    return kish_add_effect_of(engine, task, &DEPTH_OF_FIELD, def);
}

kish_result kish_set_depth_of_field(kish_engine* engine, kish_effect effect, const kish_depth_of_field_def* def) {
    return kish_set_effect_of(engine, effect, &DEPTH_OF_FIELD, def);
}

kish_effect kish_add_circle_of_confusion(kish_engine* engine, kish_task task, const kish_depth_of_field_def* def) {
    return kish_add_effect_of(engine, task, &CIRCLE_OF_CONFUSION, def);
}

kish_result kish_set_circle_of_confusion(kish_engine* engine, kish_effect effect, const kish_depth_of_field_def* def) {
    return kish_set_effect_of(engine, effect, &CIRCLE_OF_CONFUSION, def);
}
