// Giving images and render passes to a frame's ordered tasks. A task's place is its index in that order.
#include "gpu/surface.h"
#include "graph/graph.h"
#include "render/frame_graph.h"

enum {
    USAGE_ATTACHMENT = 0x10, // RenderAttachment
    USAGE_TARGET = 0x15,     // with CopySrc and TextureBinding
    USAGE_STORAGE = 0x0C,    // StorageBinding and TextureBinding
    PATIENCE = 16,           // frames for which an image waits while some surface is left out
};

// NULL for one of the engine's own.
static GraphTask* task_at(const kish_engine* engine, uint32_t place) {
    const Task* task = &engine->tasks.items[engine->order.items[place]];
    return task->run == kish_run_task ? task->context : NULL;
}

// How the other tasks of the frame use what one writes.
typedef struct Uses {
    bool written_before, depth_before;
    bool depth_wanted_after;   // a later writer keeps some of the depth that it finds
    bool samples_wanted_after; // a later writer has a depth
    uint32_t last_write, last_use;
    GraphTask* previous; // the latest earlier writer that runs, unless it is the engine's own
} Uses;

static Uses find_uses(const kish_engine* engine, uint32_t own_place, uint64_t resource) {
    Uses uses = {.last_write = own_place, .last_use = own_place};
    uint32_t previous_place = 0;
    for (uint32_t i = 0; i < engine->accesses.count; i++) {
        const Access* access = &engine->accesses.items[i];
        const Task* user = &engine->tasks.items[access->task];
        if (access->resource != resource || user->status != TASK_ORDERED) continue;
        uint32_t place = user->place;
        uses.last_use = KISH_MAX(uses.last_use, place);
        if (place == own_place || !access->writes) continue;
        GraphTask* writer = task_at(engine, place);
        if (place < own_place) {
            uses.written_before |= !writer || writer->runs;
            if ((!writer || writer->runs) && place >= previous_place) {
                uses.previous = writer;
                previous_place = place;
            }
            // A task's depth goes with its first target.
            uses.depth_before |=
                !writer || (writer->runs && writer->has_depth && kish_destination_of(writer) == resource);
            continue;
        }
        uses.last_write = KISH_MAX(uses.last_write, place);
        if (!writer || !writer->has_depth) continue;
        uses.depth_wanted_after |= writer->keeps_depth;
        uses.samples_wanted_after = true;
    }
    return uses;
}

static kish_result check_read(kish_engine* engine, const Task* reader, Target* target, bool by_material) {
    if (by_material && !kish_is_filterable(target)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a material in the task \"%s\" samples a 32-bit target",
                         reader->name);
    }
    if (target->view) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_NOT_WRITTEN,
                     "%sthe task \"%s\" reads a target that no enabled task has written",
                     by_material ? "a material in " : "", reader->name);
}

// False if the task has to be left out. A mesh that lacks its texture is only left out itself.
static bool check_reads(kish_engine* engine, uint32_t place) {
    uint32_t index = engine->order.items[place];
    const GraphTask* task = task_at(engine, place);
    bool complete = true;
    for (uint32_t i = 0; i < engine->accesses.count; i++) {
        const Access* access = &engine->accesses.items[i];
        Target* target =
            access->task == index && !access->writes ? kish_as_target(kish_find(engine, NULL, access->resource)) : NULL;
        if (!target) continue;
        bool is_source = false;
        for (int source = 0; task && source < MAX_TASK_SOURCES; source++)
            is_source |= task->sources[source] == &target->texture;
        complete &= !is_source || target->view;
        target->sampled |= !is_source; // even without a picture, or its materials might keep an earlier frame's view
        // A task that waits, as for a texture to load, is no fault. Nor is what follows from the frame's first fault.
        if (!target->view && (target->awaited || kish_core(engine)->unreported.code)) continue;
        if (check_read(engine, &engine->tasks.items[index], target, !is_source)) kish_defer_failure(engine);
    }
    for (int i = 0; task && i < MAX_TASK_SOURCES; i++)
        complete &= !task->sources[i] || kish_source_view(task, (uint32_t)i);
    return complete;
}

static kish_result lend_view(kish_engine* engine, Graph* graph, const ImageDef* def, uint64_t owner, uint32_t first,
                             uint32_t last, WGPUTextureView* view) {
    const PooledImage* pooled = kish_lend_image(engine, &graph->pool, def, owner, first, last);
    if (pooled) *view = pooled->view;
    return pooled ? KISH_OK : kish_failure(engine);
}

static uint64_t owner_of(const Target* target) {
    return target->def.kept ? target->texture.object.id : 0;
}

kish_result kish_lend_picture(kish_engine* engine, Graph* graph, Target* target, kish_size size, uint32_t first,
                              uint32_t last) {
    ImageDef def = {size.width, size.height, kish_target_format_of(target),
                    target->is_storage ? USAGE_STORAGE : USAGE_TARGET};
    if (target->def.format == KISH_FORMAT_RGBA8 && !target->is_storage)
        def.view_format = WGPUTextureFormat_RGBA8UnormSrgb;
    target->image = NULL;
    target->view = target->srgb_view = target->multisampled = target->depth = NULL;
    const PooledImage* pooled = kish_lend_image(engine, &graph->pool, &def, owner_of(target), first, last);
    if (!pooled) return kish_failure(engine);
    target->image = pooled->image;
    target->view = pooled->view;
    target->srgb_view = pooled->srgb_view;
    target->texture.def.width = size.width;
    target->texture.def.height = size.height;
    return KISH_OK;
}

// Says in `has_picture` whether the image holds an earlier frame's.
static kish_result lend_color(kish_engine* engine, Graph* graph, Target* target, kish_size size, uint32_t place,
                              const Uses* uses, bool multisampled, bool* has_picture) {
    if (!uses->written_before) {
        WGPUTexture old_image = target->image;
        KISH_TRY(kish_lend_picture(engine, graph, target, size, place, uses->last_use));
        *has_picture &= target->image == old_image;
    }
    if (!multisampled || target->multisampled) return KISH_OK;
    ImageDef samples = {size.width, size.height, kish_target_format_of(target), USAGE_ATTACHMENT,
                        .samples = engine->gpu.samples};
    return lend_view(engine, graph, &samples, owner_of(target), place, uses->last_write, &target->multisampled);
}

static kish_result attach_targets(kish_engine* engine, Graph* graph, GraphTask* task, kish_size size, uint32_t place,
                                  bool* has_picture) {
    PassTarget* pass = &task->target;
    for (uint32_t i = 0; i < MAX_COLOR_TARGETS && task->outputs[i]; i++) {
        Target* target = task->outputs[i];
        Uses uses = find_uses(engine, place, target->texture.object.id);
        KISH_TRY(lend_color(engine, graph, target, size, place, &uses, pass->formats.samples > 1, has_picture));
        pass->formats.colors[pass->formats.color_count++] = kish_target_format_of(target);
        pass->colors[i] = (ColorTarget){target->view, pass->formats.samples > 1 ? target->multisampled : NULL};
        pass->stores_samples |= uses.samples_wanted_after || (target->def.kept && !kish_overwrites(task));
        if (i || !task->has_depth) continue;
        ImageDef depth = {size.width, size.height, pass->formats.depth, USAGE_ATTACHMENT,
                          .samples = pass->formats.samples};
        if (!target->depth) KISH_TRY(lend_view(engine, graph, &depth, 0, place, uses.last_write, &target->depth));
        pass->depth = target->depth;
    }
    return KISH_OK;
}

static kish_result attach_surface(kish_engine* engine, GraphTask* task, Surface* surface) {
    PassTarget* pass = &task->target;
    bool multisampled = pass->formats.samples > 1;
    if (task->has_depth || multisampled) KISH_TRY(kish_ready_attachments(engine, surface));
    pass->formats.colors[pass->formats.color_count++] = surface->format;
    pass->colors[0] = (ColorTarget){surface->view, multisampled ? surface->multisampled : NULL};
    pass->depth = task->has_depth ? surface->depth : NULL;
    surface->stores_attachments |= task->has_depth || multisampled;
    return KISH_OK;
}

// Writers draw into the multisampled image up to the last one that has a depth, and then straight into the picture.
static kish_result plan_task(kish_engine* engine, Graph* graph, GraphTask* task, uint32_t place) {
    Surface* surface = kish_find(engine, &kish_surface_type, task->surface);
    kish_size size = surface ? surface->size : kish_target_size(engine, task->outputs[0]);
    kish_place_viewport(task, size);
    if (!task->size.width || !task->size.height) return KISH_OK;

    Uses uses = find_uses(engine, place, kish_destination_of(task));
    bool multisampled =
        (task->has_depth || uses.samples_wanted_after) && (surface || task->outputs[0]->def.multisampled);
    task->target = (PassTarget){
        .formats = {.samples = multisampled ? engine->gpu.samples : 1,
                    .depth = task->has_depth ? engine->gpu.depth_format : WGPUTextureFormat_Undefined},
        // What lies outside a viewport must last too.
        .loads_depth =
            uses.depth_before && (task->keeps_depth || (uses.depth_wanted_after && !kish_fills_output(task))),
        .stores_samples = uses.samples_wanted_after,
        .stores_depth = uses.depth_wanted_after,
    };
    bool has_picture = !surface && task->outputs[0]->def.kept;
    KISH_TRY(surface ? attach_surface(engine, task, surface)
                     : attach_targets(engine, graph, task, size, place, &has_picture));
    task->target.loads_color = (uses.written_before || has_picture) && !kish_overwrites(task);
    task->restores_samples = !surface && multisampled && task->target.loads_color && !task->outputs[0]->has_samples;
    for (uint32_t i = 0; i < MAX_COLOR_TARGETS && task->outputs[i]; i++)
        task->outputs[i]->has_samples = multisampled && task->target.stores_samples;
    for (uint32_t i = 0; i < MAX_COLOR_TARGETS && task->effect == TASK_CLEARS; i++)
        task->target.colors[i].clear_color = task->clear_colors[i];
    // Readers come after all writers, so only the last resolve is ever seen.
    if (multisampled && !task->restores_samples && uses.previous && !uses.previous->outputs[1])
        uses.previous->target.defers_resolve = true;
    task->runs = true;
    return KISH_OK;
}

void kish_plan_frame(kish_engine* engine, Graph* graph) {
    for (uint32_t i = 0; i < graph->targets.count; i++) {
        Target* target = kish_find(engine, NULL, graph->targets.items[i]);
        target->sampled = target->awaited = false;
        if (target->def.kept) continue;
        target->image = NULL;
        target->view = target->srgb_view = NULL;
    }
    for (uint32_t place = 0; place < engine->order.count; place++) {
        GraphTask* task = task_at(engine, place);
        bool complete = check_reads(engine, place);
        if (task && complete && plan_task(engine, graph, task, place)) kish_defer_failure(engine);
        for (int i = 0; task && !task->runs && i < MAX_COLOR_TARGETS && task->outputs[i]; i++)
            task->outputs[i]->awaited = !task->outputs[i]->view;
    }
    for (uint32_t i = 0; i < graph->targets.count; i++) {
        Target* target = kish_find(engine, NULL, graph->targets.items[i]);
        // Taking the view from one that only skipped surfaces sample would rebuild every draw list.
        if (target->sampled || !engine->skips_surfaces) kish_show_target(engine, target, target->sampled);
    }
    kish_sweep_pool(engine, &graph->pool, engine->skips_surfaces ? PATIENCE : 0);
}
