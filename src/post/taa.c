// Temporal anti-aliasing. The picture is blended straight into its history, so it costs one image and no copy.
#include "graph/scene_task.h"
#include "post/plan.h"

#include <kish/camera.h>
#include <kish/post_effects.h>

enum { MAX_SAMPLES = 1024 };

typedef struct Taa {
    Effect effect; // its texture is the history
    kish_taa_def def;
    uint32_t sample;

    // Of the latest frame in which it was planned.
    bool drawn;
    bool may_rest;       // its history held then, and that frame drew only some surfaces
    uint64_t frame, key; // the second is a hash of all that the history is good for
} Taa;

// Halton's sequence, about zero.
static float scatter(uint32_t index, uint32_t base) {
    float sum = -0.5F, digit = 1;
    for (; index; index /= base) {
        digit /= (float)base;
        sum += digit * (float)(index % base);
    }
    return sum;
}

static uint64_t hash_setting(const Plan* plan, const Taa* self, const SceneTask* render) {
    uint64_t key = kish_hash(plan->engine->gpu.device_number, &plan->size, sizeof plan->size);
    key = kish_hash(key, &plan->format, sizeof plan->format);
    kish_node camera = render && self->def.restarts_on_move ? kish_camera_of(plan->engine, render) : (kish_node){0};
    if (!camera.id) return key;
    View view = kish_view_through(plan->engine, camera, plan->size);
    key = kish_hash(key, &plan->engine->nodes.origin, sizeof plan->engine->nodes.origin); // the view counts from there
    return kish_hash(key, &view.view_projection, sizeof view.view_projection);
}

static void plan_taa(Plan* plan, Effect* effect) {
    static const WGPUBlendState MIX = {
        {WGPUBlendOperation_Add, WGPUBlendFactor_Constant, WGPUBlendFactor_OneMinusConstant},
        {WGPUBlendOperation_Add, WGPUBlendFactor_Constant, WGPUBlendFactor_OneMinusConstant}};
    Taa* self = (Taa*)effect;
    Target* history = kish_as_target(effect->texture);
    uint64_t given = self->def.render_task.id;
    SceneTask* render = given ? kish_find(plan->engine, NULL, given) : plan->task->render;
    uint64_t key = hash_setting(plan, self, render);
    bool continues = (self->drawn || self->may_rest) && self->frame + 1 == plan->task->frame && key == self->key;
    if (self->drawn || !continues) self->sample = continues ? self->sample % self->def.samples + 1 : 0;
    self->drawn = false;
    self->may_rest = continues && plan->engine->skips_surfaces;
    self->frame = plan->task->frame;
    self->key = key;
    if (render && continues) {
        render->jitter[0] = scatter(self->sample, 2);
        render->jitter[1] = scatter(self->sample, 3);
    }

    history->def.width = plan->size.width;
    history->def.height = plan->size.height;
    Step* step = kish_draw_pass_into(plan, kish_join_picture(plan, NULL), history);
    if (!step) return;
    step->quad.blend = &MIX;
    step->blend_constant = continues ? self->def.factor : 1;
    step->task.effect = continues ? TASK_DRAWS_OVER : TASK_COVERS;
    step->drawn = &self->drawn;
    kish_open_picture(plan, effect->texture, plan->task->filter);
}

kish_taa_def kish_default_taa_def(void) {
    return (kish_taa_def){KISH_COOKIE, .factor = 0.05F, .samples = 8, .restarts_on_move = true};
}

static kish_result check_render_task(kish_engine* engine, const PostTask* owner, kish_task handle) {
    if (!handle.id && owner->render) return KISH_OK;
    if (!handle.id)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the post task draws no scene, so it needs a render_task");
    const GraphTask* task = kish_resolve(engine, &kish_task_type, handle.id);
    if (!task) return kish_failure(engine);
    if (task->kind->draw == kish_draw_scene_task) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "render_task is a task of another kind");
}

static kish_result set(kish_engine* engine, Effect* effect, const void* given) {
    kish_taa_def def = given ? *(const kish_taa_def*)given : kish_default_taa_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("factor"), def.factor, 0.001F, 1));
    KISH_TRY(kish_check_range(engine, KISH_TEXT("samples"), (float)def.samples, 1, MAX_SAMPLES));
    KISH_TRY(check_render_task(engine, effect->task, def.render_task));
    if (!effect->texture) {
        Target* history = kish_create_inner_target(engine, KISH_FORMAT_RGBA16F);
        if (!history) return kish_failure(engine);
        history->def.kept = true;
        effect->texture = &history->texture;
    }
    ((Taa*)effect)->def = def;
    ((Taa*)effect)->drawn = ((Taa*)effect)->may_rest = false;
    return KISH_OK;
}

static const EffectKind KIND = {sizeof(Taa), set, plan_taa};

kish_effect kish_add_taa(kish_engine* engine, kish_task task, const kish_taa_def* def) {
    return kish_add_effect_of(engine, task, &KIND, def);
}

kish_result kish_set_taa(kish_engine* engine, kish_effect effect, const kish_taa_def* def) {
    return kish_set_effect_of(engine, effect, &KIND, def);
}
