// Text in 2D: a task, and the layers that it draws.
#include "base/memory.h"
#include "gpu/quad_pipeline.h"
#include "graph/overlay.h"
#include "shader/composer.h"
#include "shader/departures.h"
#include "text/text.h"

#include <string.h>

enum { VERTICES_A_GLYPH = 6 };

typedef struct TextLayer {
    Object object;
    uint64_t renderer; // an id
    Text* text;
    kish_text_layer_def def;
} TextLayer;

// It matches text_layers.wgsl.
typedef struct Placement {
    kish_vec2 axes[2], origin, viewport;
    float opacity, exponent;
    uint32_t header, first;
} Placement;

typedef struct TextRenderer {
    GraphTask task;
    ARRAY(uint64_t) layers; // ids, the oldest first; some may have ended
    SortItems order;        // of indices among those
    bool sorted;
    Mirror placements;

    // For this frame.
    uint32_t placement_count, instance_count;
    WGPURenderPipeline pipeline;
    WGPUBindGroup group;
} TextRenderer;

static void finish_layer(kish_engine* engine, void* object) {
    const TextLayer* layer = object;
    TextRenderer* renderer = kish_find(engine, NULL, layer->renderer);
    if (renderer) renderer->sorted = false;
    kish_release(engine, layer->text);
}

static const ObjectType LAYER_TYPE = {KISH_TEXT("text layer"), finish_layer};

static void drop_ended_layers(kish_engine* engine, TextRenderer* self) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < self->layers.count; i++) {
        if (kish_find(engine, NULL, self->layers.items[i])) self->layers.items[count++] = self->layers.items[i];
    }
    self->layers.count = count;
}

static bool sort_layers(kish_engine* engine, TextRenderer* self) {
    drop_ended_layers(engine, self);
    if (!KISH_RESIZE(engine, self->order, self->layers.count)) return false;
    for (uint32_t i = 0; i < self->layers.count; i++) {
        const TextLayer* layer = kish_find(engine, NULL, self->layers.items[i]);
        self->order.items[i] = (SortItem){(uint32_t)layer->def.order ^ 1U << 31, i};
    }
    return self->sorted = kish_sort(engine, &self->order);
}

static kish_result place_layers(kish_engine* engine, TextRenderer* self) {
    if ((!self->sorted && !sort_layers(engine, self)) ||
        !kish_resize_mirror(engine, &self->placements, ((uint64_t)self->layers.count + 1) * sizeof(Placement)))
        return kish_failure(engine);
    float density = kish_density_of(engine, &self->task);
    self->placement_count = self->instance_count = 0;
    for (uint32_t i = 0; i < self->order.count; i++) {
        const TextLayer* layer = kish_find(engine, NULL, self->layers.items[self->order.items[i].value]);
        const kish_text_layer_def* def = &layer->def;
        if (!def->visible || def->opacity == 0 || !layer->text->instance_count) continue;
        float cosine = cosf(def->rotation) * def->scale * density, sine = sinf(def->rotation) * def->scale * density;
        const Placement placement = {
            .axes = {{cosine, sine}, {sine, -cosine}},
            .origin = {def->position.x * density, def->position.y * density},
            .viewport = {(float)self->task.size.width, (float)self->task.size.height},
            .opacity = def->opacity,
            .exponent = 1 / def->coverage_gamma,
            .header = layer->text->header.offset / sizeof(f32x4),
            .first = self->instance_count,
        };
        size_t at = self->placement_count++ * sizeof placement;
        if (memcmp(self->placements.bytes.items + at, (const uint8_t*)&placement, sizeof placement) != 0)
            memcpy(kish_touch_mirror(&self->placements, at, sizeof placement), &placement, sizeof placement);
        self->instance_count += layer->text->instance_count;
        if (self->instance_count > UINT32_MAX / VERTICES_A_GLYPH)
            return KISH_FAIL(engine, KISH_ERROR_LIMIT, "the task \"%s\" has too many glyphs", self->task.name);
    }
    return kish_flush_mirror(engine, &self->placements);
}

static kish_result prepare(kish_engine* engine, GraphTask* task, WGPUCommandEncoder encoder) {
    (void)encoder;
    TextRenderer* self = (TextRenderer*)task;
    self->pipeline = NULL;
    KISH_TRY(place_layers(engine, self));
    if (!self->instance_count) return KISH_OK;
    Bindings bindings = {2, {BINDING_STORAGE, BINDING_STORAGE}, {engine->data.mirror.buffer, self->placements.buffer}};
    WGPUShaderModule shader = kish_get_wgsl_module(engine, &kish_wgsl_text_layers);
    QuadDef def = {shader, {kish_get_layout(engine, &bindings)}, &kish_blends[KISH_BLEND_ALPHA], shader};
    const CacheEntry* group = shader && def.layouts[0] ? kish_get_bind_group(engine, &bindings) : NULL;
    if (!group) return kish_failure(engine);
    self->group = group->object;
    self->pipeline = kish_get_quad_pipeline(engine, &def, &task->target.formats);
    return self->pipeline ? KISH_OK : kish_failure(engine);
}

static void draw(kish_engine* engine, GraphTask* task, WGPURenderPassEncoder pass) {
    const TextRenderer* self = (TextRenderer*)task;
    if (!self->pipeline) return;
    wgpuRenderPassEncoderSetPipeline(pass, self->pipeline);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, self->group, 0, NULL);
    wgpuRenderPassEncoderDraw(pass, self->instance_count * VERTICES_A_GLYPH, 1, 0, self->placement_count);
    engine->gpu.stats.draw_calls++;
}

static void finish(kish_engine* engine, GraphTask* task) {
    TextRenderer* self = (TextRenderer*)task;
    for (uint32_t i = 0; i < self->layers.count; i++)
        kish_disown(engine, kish_find(engine, NULL, self->layers.items[i]));
    kish_free(engine, self->layers.items);
    kish_free(engine, self->order.items);
    kish_free_mirror(engine, &self->placements);
}

static const TaskKind KIND = {NULL, prepare, draw, finish};

kish_text_renderer_def kish_default_text_renderer_def(void) {
    return (kish_text_renderer_def){KISH_COOKIE, .name = "text", .clear_color = {0, 0, 0, 1}};
}

static kish_result set_up(kish_engine* engine, TextRenderer* self, const kish_text_renderer_def* given) {
    if (!self) return kish_failure(engine);
    kish_text_renderer_def def = given ? *given : kish_default_text_renderer_def();
    KISH_TRY(kish_check_def(engine, &def));
    self->placements.usage = (uint32_t)WGPUBufferUsage_Storage;
    Wiring wiring = {def.name ? def.name : "text", def.output};
    return kish_wire_overlay(engine, &self->task, &wiring, def.clears ? &def.clear_color : NULL);
}

kish_task kish_create_text_renderer(kish_engine* engine, const kish_text_renderer_def* def) {
    TextRenderer* self = kish_create_task(engine, &KIND, sizeof *self);
    return kish_hand_over_task(engine, self, set_up(engine, self, def));
}

kish_result kish_set_text_renderer(kish_engine* engine, kish_task renderer, const kish_text_renderer_def* def) {
    return set_up(engine, kish_resolve_task(engine, &KIND, renderer), def);
}

kish_text_layer_def kish_default_text_layer_def(void) {
    return (kish_text_layer_def){KISH_COOKIE, .scale = 1, .opacity = 1, .coverage_gamma = 1, .visible = true};
}

static kish_result set_layer(kish_engine* engine, TextLayer* layer, const kish_text_layer_def* given) {
    if (!layer) return kish_failure(engine);
    kish_text_layer_def def = given ? *given : kish_default_text_layer_def();
    KISH_TRY(kish_check_def(engine, &def));
    const float numbers[] = {def.position.x, def.position.y, def.rotation, def.scale, def.coverage_gamma};
    KISH_TRY(kish_check_finite(engine, numbers, sizeof numbers, KISH_TEXT("the layer")));
    if (!(def.opacity >= 0 && def.opacity <= 1 && def.coverage_gamma > 0)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "a layer's opacity must be from 0 to 1, and its coverage_gamma above 0");
    }
    if (def.order != layer->def.order) ((TextRenderer*)kish_find(engine, NULL, layer->renderer))->sorted = false;
    layer->def = def;
    return KISH_OK;
}

kish_text_layer kish_create_text_layer(kish_engine* engine, kish_task renderer, kish_text handle,
                                       const kish_text_layer_def* def) {
    TextRenderer* self = kish_resolve_task(engine, &KIND, renderer);
    Text* text = self ? kish_resolve(engine, &kish_text_type, handle.id) : NULL;
    uint64_t* id = text ? KISH_PUSH(engine, self->layers) : NULL;
    if (!id) return (kish_text_layer){0};
    self->sorted = false;
    TextLayer* layer = kish_create_object(engine, &LAYER_TYPE, sizeof *layer);
    if (layer) *layer = (TextLayer){layer->object, renderer.id, kish_retain(text)};
    if (!set_layer(engine, layer, def)) return (kish_text_layer){*id = layer->object.id};
    kish_disown(engine, layer);
    return (kish_text_layer){0};
}

kish_result kish_set_text_layer(kish_engine* engine, kish_text_layer layer, const kish_text_layer_def* def) {
    return set_layer(engine, kish_resolve(engine, &LAYER_TYPE, layer.id), def);
}

kish_text_layer_def kish_get_text_layer(kish_engine* engine, kish_text_layer handle) {
    const TextLayer* layer = kish_resolve(engine, &LAYER_TYPE, handle.id);
    return layer ? layer->def : kish_default_text_layer_def();
}

kish_result kish_destroy_text_layer(kish_engine* engine, kish_text_layer layer) {
    return kish_disown_handle(engine, &LAYER_TYPE, layer.id);
}
