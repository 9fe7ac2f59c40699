#include "render/frame_graph.h"

#include "base/listener.h"
#include "gpu/surface.h"

void kish_add_task(kish_engine* engine, const Task* task) {
    Task* added = KISH_PUSH(engine, engine->tasks);
    if (added) *added = *task;
    engine->lost_task |= !added;
}

void kish_add_access(kish_engine* engine, uint32_t task, uint64_t resource, bool writes) {
    Access* added = KISH_PUSH(engine, engine->accesses);
    if (added) *added = (Access){resource, task, writes};
    engine->lost_task |= !added;
}

// A cycle is reported, and then broken where it closes.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the number of tasks
static void order_task(kish_engine* engine, uint32_t index) {
    Task* task = &engine->tasks.items[index];
    if (task->status == TASK_VISITING) {
        KISH_FAIL(engine, KISH_ERROR_CYCLE, "the task \"%s\" reads something that depends on what it writes",
                  task->name);
        kish_defer_failure(engine);
    }
    if (task->status != TASK_UNUSED) return;
    task->status = TASK_VISITING;
    const Access *first = engine->accesses.items, *end = first + engine->accesses.count;
    for (const Access* own = first; own < end; own++) {
        for (const Access* other = first; own->task == index && other < (own->writes ? own : end); other++) {
            if (other->writes && other->resource == own->resource) order_task(engine, other->task);
        }
    }
    task->status = TASK_ORDERED;
    task->place = engine->order.count++;
    engine->order.items[task->place] = index;
}

kish_result kish_run_frame_graph(kish_engine* engine) {
    engine->tasks.count = engine->accesses.count = engine->order.count = 0;
    engine->lost_task = engine->presented = false;
    kish_dispatch(engine, &(Event){.type = EVENT_SCHEDULE});
    kish_dispatch(engine, &(Event){.type = EVENT_SCHEDULE_LAST});
    if (engine->lost_task || !KISH_RESERVE(engine, engine->order, engine->tasks.count)) return kish_failure(engine);

    kish_result result = KISH_OK;
    for (uint32_t i = 0; i < engine->accesses.count; i++) {
        const Access* access = &engine->accesses.items[i];
        Surface* surface = kish_find(engine, &kish_surface_type, access->resource);
        if (surface && kish_acquire_surface(engine, surface)) result = kish_failure(engine);
        if (surface ? surface->view != NULL : engine->tasks.items[access->task].wanted)
            order_task(engine, access->task);
    }
    kish_dispatch(engine, &(Event){.type = EVENT_ORDERED});

    WGPUCommandEncoder encoder = kish_begin_commands(engine);
    for (uint32_t i = 0; i < engine->order.count; i++) {
        const Task* task = &engine->tasks.items[engine->order.items[i]];
        if (task->run(engine, task->context, encoder)) result = kish_failure(engine);
    }
    if (kish_submit(engine, encoder)) result = kish_failure(engine);

    for (uint32_t i = 0; i < engine->accesses.count; i++) {
        Surface* surface = kish_find(engine, &kish_surface_type, engine->accesses.items[i].resource);
        if (!surface || !surface->view) continue;
        surface->kind->present(surface);
        engine->presented = true;
    }
    return result;
}
