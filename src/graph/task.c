#include "graph/task.h"

#include "gpu/surface.h"
#include "graph/graph.h"
#include "graph/quad.h"

#include <string.h>

void kish_hold_textures(kish_engine* engine, GraphTask* task, Target* const* outputs, Texture* const* sources) {
    for (int i = 0; i < MAX_COLOR_TARGETS; i++) kish_retain(outputs[i]);
    for (int i = 0; i < MAX_TASK_SOURCES; i++) kish_retain(sources[i]);
    for (int i = 0; i < MAX_COLOR_TARGETS; i++) kish_release(engine, task->outputs[i]);
    for (int i = 0; i < MAX_TASK_SOURCES; i++) kish_release(engine, task->sources[i]);
    memcpy((void*)task->outputs, (const void*)outputs, sizeof task->outputs);
    memcpy((void*)task->sources, (const void*)sources, sizeof task->sources);
}

static void finish_task(kish_engine* engine, void* object) {
    GraphTask* task = object;
    if (task->kind->finish) task->kind->finish(engine, task);
    kish_hold_textures(engine, task, (Target* [MAX_COLOR_TARGETS]){0}, (Texture* [MAX_TASK_SOURCES]){0});
}

const ObjectType kish_task_type = {KISH_TEXT("task"), finish_task};

void* kish_create_task(kish_engine* engine, const TaskKind* kind, size_t size) {
    Graph* graph = kish_get_graph(engine);
    uint64_t* id = graph ? KISH_PUSH(engine, graph->tasks) : NULL;
    GraphTask* task = id ? kish_create_object(engine, &kish_task_type, size) : NULL;
    if (!task) return NULL;
    *id = task->object.id;
    task->kind = kind;
    return task;
}

void* kish_resolve_task(kish_engine* engine, const TaskKind* kind, kish_task handle) {
    GraphTask* task = kish_resolve(engine, &kish_task_type, handle.id);
    if (!task || task->kind == kind) return task;
    KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the task is of another kind");
    return NULL;
}

kish_task kish_hand_over_task(kish_engine* engine, void* task, kish_result result) {
    if (!result) return (kish_task){kish_id_of(task)};
    kish_disown(engine, task);
    return (kish_task){0};
}

static kish_result find_outputs(kish_engine* engine, const Wiring* wiring, Target** outputs) {
    const kish_output* output = &wiring->output;
    if (!output->surface.id == !output->target.id) {
        // A null handle from a failed call keeps that failure.
        if (!output->surface.id && kish_core(engine)->error.code) return kish_failure(engine);
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a task's output needs either a surface or a target");
    }
    if (output->surface.id) {
        return kish_resolve(engine, &kish_surface_type, output->surface.id) ? KISH_OK : kish_failure(engine);
    }
    for (uint32_t i = 0, count = 0; i < MAX_COLOR_TARGETS; i++) {
        kish_texture handle = i ? wiring->more_targets[i - 1] : output->target;
        if (!handle.id) continue;
        Target* target = kish_resolve_target(engine, handle);
        if (!target) return kish_failure(engine);
        for (uint32_t earlier = 0; earlier < count; earlier++) {
            const kish_target_def *a = &outputs[earlier]->def, *b = &target->def;
            bool same_size = a->surface.id == b->surface.id && a->scale == b->scale &&
                             (a->surface.id || (a->width == b->width && a->height == b->height));
            if (a != b && same_size && a->multisampled == b->multisampled) continue;
            return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                             "a task's targets must be distinct, and alike in size and in being multisampled");
        }
        outputs[count++] = target;
    }
    return KISH_OK;
}

static kish_result find_sources(kish_engine* engine, const Wiring* wiring, Target* const* outputs, Texture** sources) {
    for (int i = 0; i < MAX_TASK_SOURCES; i++) {
        if (!wiring->sources[i].id) continue;
        sources[i] = kish_resolve(engine, &kish_texture_type, wiring->sources[i].id);
        if (!sources[i]) return kish_failure(engine);
        for (int output = 0; output < MAX_COLOR_TARGETS; output++) {
            if ((Texture*)outputs[output] != sources[i]) continue;
            return KISH_FAIL(engine, KISH_ERROR_CYCLE, "the task \"%s\" reads the target that it writes", wiring->name);
        }
    }
    return KISH_OK;
}

static void copy_name(char* out, const char* name) {
    size_t length = strlen(name);
    if (length >= TASK_NAME_SIZE) length = TASK_NAME_SIZE - 1;
    while (length && (name[length] & 0xC0) == 0x80) length--; // not within a UTF-8 sequence
    memmove(out, name, length);
    out[length] = 0;
}

kish_result kish_wire_task(kish_engine* engine, GraphTask* task, const Wiring* wiring) {
    kish_viewport port = wiring->output.viewport;
    if (port.x == 0 && port.y == 0 && port.width == 0 && port.height == 0) port = (kish_viewport){0, 0, 1, 1};
    const float edge = 1.0001F; // thirds do not add up to exactly 1
    if (!(port.x >= 0 && port.y >= 0 && port.width > 0 && port.height > 0 && port.x + port.width <= edge &&
          port.y + port.height <= edge)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a viewport must have a size, and lie between 0 and 1");
    }
    Target* outputs[MAX_COLOR_TARGETS] = {0};
    Texture* sources[MAX_TASK_SOURCES] = {0};
    KISH_TRY(find_outputs(engine, wiring, outputs));
    KISH_TRY(find_sources(engine, wiring, outputs, sources));
    kish_hold_textures(engine, task, outputs, sources);
    copy_name(task->name, wiring->name);
    task->surface = wiring->output.surface.id;
    task->viewport = port;
    return KISH_OK;
}

void kish_place_viewport(GraphTask* task, kish_size size) {
    const kish_viewport* port = &task->viewport;
    float width = (float)size.width, height = (float)size.height;
    uint32_t right = KISH_MIN((uint32_t)((port->x + port->width) * width + 0.5F), size.width);
    uint32_t top = KISH_MIN((uint32_t)((port->y + port->height) * height + 0.5F), size.height);
    uint32_t left = KISH_MIN((uint32_t)(port->x * width + 0.5F), right);
    uint32_t bottom = KISH_MIN((uint32_t)(port->y * height + 0.5F), top);
    task->x = left;
    task->y = size.height - top;
    task->size = (kish_size){right - left, top - bottom};
}

bool kish_is_enabled(kish_engine* engine, const GraphTask* task) {
    const GraphTask* parent = kish_find(engine, &kish_task_type, task->parent);
    return !task->disabled && !(parent && parent->disabled);
}

kish_result kish_run_task(kish_engine* engine, void* context, WGPUCommandEncoder encoder) {
    GraphTask* task = context;
    if (!task->runs) return KISH_OK;
    const TaskKind* kind = task->kind;
    kish_result result = kind->prepare ? kind->prepare(engine, task, encoder) : KISH_OK;
    if (task->outputs[0] && task->outputs[0]->is_storage) return result;
    if (task->restores_samples && kish_restore_samples(engine, encoder, &task->target)) result = kish_failure(engine);
    WGPURenderPassEncoder pass = kish_begin_render_pass(encoder, &task->target);
    if (!kish_fills_output(task)) {
        wgpuRenderPassEncoderSetViewport(pass, (float)task->x, (float)task->y, (float)task->size.width,
                                         (float)task->size.height, 0, 1);
        wgpuRenderPassEncoderSetScissorRect(pass, task->x, task->y, task->size.width, task->size.height);
    }
    const kish_color4* color = task->effect == TASK_CLEARS && task->target.loads_color ? task->clear_colors : NULL;
    bool clears_depth = task->has_depth && !task->keeps_depth && task->target.loads_depth;
    if ((color || clears_depth) && kish_clear_viewport(engine, pass, &task->target.formats, color, clears_depth))
        result = kish_failure(engine);
    if (kind->draw) kind->draw(engine, task, pass);
    kish_end_render_pass(pass);
    return result;
}

kish_result kish_set_task_enabled(kish_engine* engine, kish_task handle, bool enabled) {
    GraphTask* task = kish_resolve(engine, &kish_task_type, handle.id);
    if (!task) return kish_failure(engine);
    task->disabled = !enabled;
    return KISH_OK;
}

kish_result kish_destroy_task(kish_engine* engine, kish_task task) {
    return kish_disown_handle(engine, &kish_task_type, task.id);
}
