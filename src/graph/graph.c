#include "graph/graph.h"

#include "base/memory.h"
#include "gpu/surface.h"
#include "graph/mesh_list.h"
#include "render/frame_graph.h"
#include "scene/scene.h"

static void forget_ended(kish_engine* engine, Array* ids) {
    uint64_t* items = ids->items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ids->count; i++) {
        if (kish_find(engine, NULL, items[i])) items[kept++] = items[i];
    }
    ids->count = kept;
}

// A step draws for its parent's surface.
static bool plays_scene(kish_engine* engine, const GraphTask* task) {
    if (!task || !kish_is_enabled(engine, task)) return false;
    const GraphTask* parent = kish_find(engine, &kish_task_type, task->parent);
    const Surface* surface = kish_find(engine, &kish_surface_type, (parent ? parent : task)->surface);
    return !surface || !surface->skipped;
}

// Those on a surface advance by themselves.
static void advance_scenes(kish_engine* engine, const Graph* graph, float delta_seconds) {
    for (uint32_t i = 0; i < graph->tasks.count; i++) {
        const GraphTask* task = kish_find(engine, &kish_task_type, graph->tasks.items[i]);
        const Scene* scene = plays_scene(engine, task) ? kish_find(engine, NULL, task->scene) : NULL;
        const Surface* own = scene ? kish_find(engine, NULL, scene->surface) : NULL;
        if (!scene || (own && own->scene == task->scene)) continue;
        bool is_first = true;
        for (uint32_t j = 0; j < i && is_first; j++) {
            const GraphTask* earlier = kish_find(engine, &kish_task_type, graph->tasks.items[j]);
            is_first = !plays_scene(engine, earlier) || earlier->scene != task->scene;
        }
        if (is_first) kish_advance_scene(engine, scene, delta_seconds);
    }
}

static bool note_sampling(kish_engine* engine, Graph* graph, Sampling sampling) {
    for (uint32_t i = 0; i < graph->samplings.count; i++) {
        const Sampling* known = &graph->samplings.items[i];
        if (known->scene == sampling.scene && known->target == sampling.target) return true;
    }
    Sampling* added = KISH_PUSH(engine, graph->samplings);
    if (added) *added = sampling;
    return added;
}

static bool find_samplings(kish_engine* engine, Graph* graph) {
    const Nodes* nodes = &engine->nodes;
    graph->samplings.count = 0;
    for (uint32_t node = 1; node < nodes->links.count && graph->targets.count; node++) {
        const NodeContent* content = &nodes->contents.items[node];
        if ((nodes->links.items[node].flags & (NODE_MESH | NODE_UNSEEN)) != NODE_MESH || !content->scene) continue;
        const Material* material = kish_see_through_view(content->material);
        for (int i = 0; i < MAX_HELD && material->held[i]; i++) {
            Object* held = material->held[i];
            if (kish_as_target(held) && !note_sampling(engine, graph, (Sampling){content->scene, held->id}))
                return false;
        }
    }
    graph->layout_version = engine->layout_version;
    return true;
}

// So far the only tasks that write a surface are those of surfaces' own scenes.
static void add_sampled_targets(kish_engine* engine, Graph* graph) {
    if (graph->layout_version != engine->layout_version) engine->lost_task |= !find_samplings(engine, graph);
    for (uint32_t i = 0, count = engine->accesses.count; i < count && graph->samplings.count; i++) {
        Access access = engine->accesses.items[i];
        const Surface* surface = kish_find(engine, &kish_surface_type, access.resource);
        const Scene* scene = surface ? kish_find(engine, NULL, surface->scene) : NULL;
        for (uint32_t j = 0; scene && j < graph->samplings.count; j++) {
            const Sampling* sampling = &graph->samplings.items[j];
            if (sampling->scene == kish_tag_of(scene)) kish_add_access(engine, access.task, sampling->target, false);
        }
    }
}

// What was drawn before would never be seen. A task with several targets stays, for the sake of the others.
static void drop_overwritten(kish_engine* engine, uint64_t resource) {
    for (uint32_t i = 0; i < engine->accesses.count; i++) {
        Access* access = &engine->accesses.items[i];
        if (!access->writes || access->resource != resource) continue;
        Task* writer = &engine->tasks.items[access->task];
        if (writer->run == kish_run_task && ((const GraphTask*)writer->context)->outputs[1]) continue;
        *access = (Access){.task = access->task};
        writer->wanted = false;
    }
}

static void declare_task(kish_engine* engine, GraphTask* task) {
    task->runs = false;
    Surface* surface = kish_find(engine, &kish_surface_type, task->surface);
    if (!kish_is_enabled(engine, task) || !(surface || task->outputs[0])) return;
    bool wanted = false;
    for (int i = 0; i < MAX_COLOR_TARGETS && task->outputs[i]; i++) wanted |= task->outputs[i]->def.kept;
    kish_add_task(engine, &(Task){kish_run_task, task, task->name, wanted && !task->parent});
    if (engine->lost_task) return;
    uint32_t first_access = engine->accesses.count;
    if (task->kind->declare && !task->kind->declare(engine, task)) {
        engine->accesses.count = first_access;
        engine->tasks.count--;
        return;
    }
    for (int i = 0; i < MAX_TASK_SOURCES; i++) {
        if (kish_as_target(task->sources[i])) kish_add_read(engine, kish_id_of(task->sources[i]));
    }
    if (kish_overwrites(task) && !task->keeps_depth) drop_overwritten(engine, kish_destination_of(task));
    if (surface) {
        kish_add_write(engine, task->surface);
        surface->blank_key = 0; // its own scene's next frame must be drawn, even if it is only a clear
    }
    for (int i = 0; i < MAX_COLOR_TARGETS && task->outputs[i]; i++)
        kish_add_write(engine, kish_id_of(task->outputs[i]));
}

static void declare_tasks(kish_engine* engine, const Graph* graph, bool on_top) {
    for (uint32_t i = 0; i < graph->tasks.count; i++) {
        GraphTask* task = kish_find(engine, NULL, graph->tasks.items[i]);
        if (task->on_top == on_top) declare_task(engine, task);
    }
}

// A kept target that had a picture gets a blank one, so that its readers go on although it is never drawn again.
static void replace_images(kish_engine* engine, Graph* graph) {
    kish_free_pool(engine, &graph->pool);
    for (uint32_t i = 0; i < graph->targets.count; i++) {
        Target* target = kish_find(engine, NULL, graph->targets.items[i]);
        if (!target) continue;
        bool had_picture = target->def.kept && target->image;
        kish_show_target(engine, target, false);
        *target = (Target){target->texture, target->def, target->is_storage};
        kish_size size = {target->texture.def.width, target->texture.def.height};
        if (had_picture && kish_lend_picture(engine, graph, target, size, 0, 0)) kish_defer_failure(engine);
    }
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Graph* graph = listener;
    if (event->type == EVENT_ADVANCE) {
        advance_scenes(engine, graph, event->delta_seconds);
    } else if (event->type == EVENT_SCHEDULE_LAST) {
        forget_ended(engine, &graph->tasks.untyped);
        add_sampled_targets(engine, graph);
        declare_tasks(engine, graph, false);
        declare_tasks(engine, graph, true);
    } else if (event->type == EVENT_ORDERED) {
        forget_ended(engine, &graph->targets.untyped); // not before, as declaring a task can end a material
        kish_plan_frame(engine, graph);
    } else if (event->type == EVENT_NEW_DEVICE) {
        replace_images(engine, graph);
    }
}

static void finish(kish_engine* engine, void* listener) {
    Graph* graph = listener;
    kish_free_pool(engine, &graph->pool);
    kish_free(engine, graph->tasks.items);
    kish_free(engine, graph->targets.items);
    kish_free(engine, graph->samplings.items);
}

Graph* kish_get_graph(kish_engine* engine) {
    static const ListenerType TYPE = {hear, finish};
    return kish_get_listener(engine, &TYPE, sizeof(Graph), 0);
}
