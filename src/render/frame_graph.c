#include "render/frame_graph.h"

#include "base/listener.h"
#include "gpu/surface.h"

void kish_add_task(kish_engine* engine, const Task* task) {
    Task* added = KISH_PUSH(engine, engine->tasks);
    if (added) *added = *task;
    engine->lost_task |= !added;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the number of tasks
static kish_result run_task(kish_engine* engine, Task* task, WGPUCommandEncoder encoder) {
    if (task->status == TASK_STARTED) return KISH_FAIL(engine, KISH_ERROR_CYCLE, "a task reads what depends on it");
    if (task->status == TASK_DONE) return KISH_OK;
    task->status = TASK_STARTED;
    kish_result result = KISH_OK;
    for (uint32_t read = 0; read < MAX_TASK_READS && task->reads[read]; read++) {
        for (uint32_t i = 0; i < engine->tasks.count && !result; i++) {
            Task* writer = &engine->tasks.items[i];
            if (writer->writes == task->reads[read]) result = run_task(engine, writer, encoder);
        }
    }
    task->status = TASK_DONE;
    return result ? result : task->run(engine, task->context, encoder);
}

kish_result kish_run_frame_graph(kish_engine* engine) {
    engine->tasks.count = 0;
    engine->lost_task = engine->presented = false;
    kish_dispatch(engine, &(Event){.type = EVENT_SCHEDULE});
    if (engine->lost_task) return kish_failure(engine);

    WGPUCommandEncoder encoder = kish_begin_commands(engine);
    kish_result result = KISH_OK;
    for (uint32_t i = 0; i < engine->tasks.count; i++) {
        Task* task = &engine->tasks.items[i];
        Surface* surface = kish_find(engine, &kish_surface_type, task->writes);
        if (!surface) continue;
        kish_result its_result = kish_acquire_surface(engine, surface);
        if (surface->view) its_result = run_task(engine, task, encoder);
        if (its_result) result = its_result;
    }
    kish_result submitted = kish_submit(engine, encoder);

    for (uint32_t i = 0; i < engine->tasks.count; i++) {
        Surface* surface = kish_find(engine, &kish_surface_type, engine->tasks.items[i].writes);
        if (!surface || !surface->view) continue;
        surface->kind->present(surface);
        engine->presented = true;
    }
    return submitted ? submitted : result;
}
