// The task that draws layers in 2D. It has no vertex buffer.
#include "base/listener.h"
#include "base/memory.h"
#include "gpu/quad_pipeline.h"
#include "gpu/uniforms.h"
#include "graph/overlay.h"
#include "render/frame_graph.h"
#include "shader/composer.h"
#include "shader/departures.h"
#include "sprite/layer.h"

typedef struct LayerDraw {
    SpriteLayer* layer;
    uint32_t turn; // when it was added, which settles ties in order

    WGPURenderPipeline pipeline; // or NULL while it is not drawn
    WGPUBindGroup groups[2];
    uint64_t made_for;
} LayerDraw;

typedef struct SpriteTask {
    GraphTask task;
    ARRAY(LayerDraw) draws;
    uint32_t turns;
    Mirror screen; // as in sprite_2d.wgsl
    Mirror indices;
    bool drawable;
} SpriteTask;

static bool comes_before(const LayerDraw* a, const LayerDraw* b) {
    int32_t first = a->layer->def.order, second = b->layer->def.order;
    return first != second ? first < second : a->turn < b->turn;
}

// They are nearly always in order already.
static void order_layers(SpriteTask* self) {
    LayerDraw* draws = self->draws.items;
    for (uint32_t i = 1; i < self->draws.count; i++) {
        LayerDraw draw = draws[i];
        uint32_t place = i;
        for (; place && comes_before(&draw, &draws[place - 1]); place--) draws[place] = draws[place - 1];
        draws[place] = draw;
    }
}

static bool declare(kish_engine* engine, GraphTask* task) {
    SpriteTask* self = (SpriteTask*)task;
    bool draws_any = task->effect == TASK_CLEARS || !task->surface;
    for (uint32_t i = 0; i < self->draws.count; i++) {
        const SpriteLayer* layer = self->draws.items[i].layer;
        if (!kish_count_drawn(layer)) continue;
        draws_any = true;
        for (Object* const* held = layer->material->held; held < layer->material->held + MAX_HELD && *held; held++) {
            if (kish_as_target(*held)) kish_add_read(engine, (*held)->id);
        }
    }
    return draws_any;
}

static kish_result find_state(kish_engine* engine, const SpriteTask* self, LayerDraw* draw) {
    const SpriteLayer* layer = draw->layer;
    Recipe recipe;
    kish_begin_recipe(&recipe, engine, NULL, ~(AttributeSet)0);
    kish_use_layer(&recipe, layer, &kish_wgsl_sprite_2d);
    kish_describe_material(&recipe, layer->material, layer->material->def);
    if (recipe.result || recipe.loading) return recipe.result;

    QuadDef quad = {kish_get_recipe_module(&recipe), .blend = layer->def.blend ? &kish_blends[layer->def.blend] : NULL};
    quad.vertex = quad.fragment;
    Bindings shared = {2, {BINDING_UNIFORM, BINDING_STORAGE}, {self->screen.buffer, engine->data.mirror.buffer}};
    for (int i = 0; i < 2 && quad.fragment; i++) {
        const Bindings* bindings = i ? &recipe.bindings : &shared;
        quad.layouts[i] = kish_get_layout(engine, bindings);
        const CacheEntry* group = quad.layouts[i] ? kish_get_bind_group(engine, bindings) : NULL;
        if (!group) return kish_failure(engine);
        draw->groups[i] = group->object;
    }
    draw->pipeline = kish_get_quad_pipeline(engine, &quad, &self->task.target.formats);
    return draw->pipeline ? KISH_OK : kish_failure(engine);
}

static kish_result upload_indices(kish_engine* engine, Mirror* indices) {
    if (!indices->bytes.count) {
        size_t size = sizeof(uint32_t) * QUADS_AN_INSTANCE * QUAD_INDICES;
        indices->usage = (uint32_t)WGPUBufferUsage_Index;
        if (!kish_resize_mirror(engine, indices, size)) return kish_failure(engine);
        kish_write_quad_indices(kish_touch_mirror(indices, 0, size));
    }
    return kish_flush_mirror(engine, indices);
}

static kish_result upload(kish_engine* engine, SpriteTask* self) {
    KISH_TRY(upload_indices(engine, &self->indices));
    float density = kish_density_of(engine, &self->task);
    f32x4 size = (f32x4){(float)self->task.size.width, (float)self->task.size.height} / density;
    for (uint32_t i = 0; i < self->draws.count; i++) KISH_TRY(kish_upload_layer(engine, self->draws.items[i].layer));
    return kish_upload_uniforms(engine, &self->screen, &size, sizeof size);
}

static kish_result prepare(kish_engine* engine, GraphTask* task, WGPUCommandEncoder encoder) {
    (void)encoder;
    SpriteTask* self = (SpriteTask*)task;
    order_layers(self);
    kish_result result = upload(engine, self);
    self->drawable = !result;
    uint32_t versions[] = {engine->gpu.epoch, engine->gpu.device_number, engine->layout_version};
    uint64_t key = kish_hash(kish_hash(0, versions, sizeof versions), &task->target.formats, sizeof(TargetFormats));
    for (uint32_t i = 0; i < self->draws.count && self->drawable; i++) {
        LayerDraw* draw = &self->draws.items[i];
        if (draw->made_for == key) continue;
        draw->pipeline = NULL;
        if (!kish_count_drawn(draw->layer)) continue;
        kish_result found = find_state(engine, self, draw);
        draw->made_for = found == KISH_ERROR_OUT_OF_MEMORY ? 0 : key; // only that failure may pass by itself
        if (found) result = found;
    }
    return result;
}

static void draw(kish_engine* engine, GraphTask* task, WGPURenderPassEncoder pass) {
    const SpriteTask* self = (SpriteTask*)task;
    if (!self->drawable) return;
    wgpuRenderPassEncoderSetIndexBuffer(pass, self->indices.buffer, WGPUIndexFormat_Uint32, 0, WGPU_WHOLE_SIZE);
    for (uint32_t i = 0; i < self->draws.count; i++) {
        const LayerDraw* each = &self->draws.items[i];
        uint32_t count = kish_count_drawn(each->layer);
        if (!each->pipeline || !count) continue;
        wgpuRenderPassEncoderSetPipeline(pass, each->pipeline);
        for (uint32_t group = 0; group < 2; group++)
            wgpuRenderPassEncoderSetBindGroup(pass, group, each->groups[group], 0, NULL);
        uint32_t whole = count / QUADS_AN_INSTANCE, rest = count % QUADS_AN_INSTANCE;
        if (whole) wgpuRenderPassEncoderDrawIndexed(pass, QUADS_AN_INSTANCE * QUAD_INDICES, whole, 0, 0, 0);
        if (rest) wgpuRenderPassEncoderDrawIndexed(pass, rest * QUAD_INDICES, 1, 0, 0, whole);
        uint32_t calls = whole && rest ? 2 : 1;
        engine->gpu.stats.draws += calls;
        engine->gpu.stats.draw_calls += calls;
    }
}

static void finish(kish_engine* engine, GraphTask* task) {
    SpriteTask* self = (SpriteTask*)task;
    for (uint32_t i = 0; i < self->draws.count; i++) kish_release(engine, self->draws.items[i].layer);
    kish_free(engine, self->draws.items);
    kish_free_mirror(engine, &self->screen);
    kish_free_mirror(engine, &self->indices);
}

static const TaskKind KIND = {declare, prepare, draw, finish};

kish_sprite_task_def kish_default_sprite_task_def(void) {
    return (kish_sprite_task_def){KISH_COOKIE, .name = "sprites", .clear_color.a = 1};
}

static kish_result set_up(kish_engine* engine, SpriteTask* self, const kish_sprite_task_def* given) {
    if (!self) return kish_failure(engine);
    kish_sprite_task_def def = given ? *given : kish_default_sprite_task_def();
    KISH_TRY(kish_check_def(engine, &def));
    Wiring wiring = {def.name ? def.name : "sprites", def.output};
    return kish_wire_overlay(engine, &self->task, &wiring, def.clears ? &def.clear_color : NULL);
}

kish_task kish_create_sprite_task(kish_engine* engine, const kish_sprite_task_def* def) {
    SpriteTask* self = kish_create_task(engine, &KIND, sizeof *self);
    return kish_hand_over_task(engine, self, set_up(engine, self, def));
}

kish_result kish_set_sprite_task(kish_engine* engine, kish_task task, const kish_sprite_task_def* def) {
    return set_up(engine, kish_resolve_task(engine, &KIND, task), def);
}

// NULL if the task lacks it.
static LayerDraw* find_draw(const SpriteTask* self, const SpriteLayer* layer) {
    for (uint32_t i = 0; i < self->draws.count; i++) {
        if (self->draws.items[i].layer == layer) return &self->draws.items[i];
    }
    return NULL;
}

kish_result kish_add_sprite_layer(kish_engine* engine, kish_task task, kish_sprite_layer handle) {
    SpriteTask* self = kish_resolve_task(engine, &KIND, task);
    SpriteLayer* layer = self ? kish_resolve_layer(engine, handle) : NULL;
    if (layer && find_draw(self, layer)) return KISH_OK;
    LayerDraw* added = layer ? KISH_PUSH(engine, self->draws) : NULL;
    if (!added) return kish_failure(engine);
    *added = (LayerDraw){kish_retain(layer), self->turns++};
    return KISH_OK;
}

kish_result kish_remove_sprite_layer(kish_engine* engine, kish_task task, kish_sprite_layer handle) {
    SpriteTask* self = kish_resolve_task(engine, &KIND, task);
    SpriteLayer* layer = self ? kish_resolve_layer(engine, handle) : NULL;
    if (!layer) return kish_failure(engine);
    LayerDraw* found = find_draw(self, layer);
    if (!found) return KISH_OK;
    *found = self->draws.items[--self->draws.count];
    kish_release(engine, layer);
    return KISH_OK;
}

typedef struct TaskListener {
    Listener listener; // its owner is the task
    kish_frame_fn callback;
    void* user;
} TaskListener;

static void hear(kish_engine* engine, void* listener, const Event* event) {
    const TaskListener* self = listener;
    if (event->type == EVENT_ADVANCE && kish_is_enabled(engine, kish_find(engine, NULL, self->listener.owner)))
        self->callback(engine, event->delta_seconds, self->user);
}

kish_listener kish_on_before_sprites(kish_engine* engine, kish_task task, kish_frame_fn callback, void* user) {
    static const ListenerType TYPE = {.hear = hear};
    if (!callback) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the callback is NULL");
    if (!callback || !kish_resolve_task(engine, &KIND, task)) return (kish_listener){0};
    TaskListener* self = kish_create_listener(engine, &TYPE, sizeof *self, task.id);
    if (self) *self = (TaskListener){self->listener, callback, user};
    return (kish_listener){kish_id_of(self)};
}
