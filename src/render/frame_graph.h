// The frame graph. Each frame, whatever draws declares its tasks, with what they read and write. Those that lead to
// a surface then run, and the rest drop out. A task runs after all that write what it reads, and tasks that write the
// same thing run in the order of adding.
#pragma once

#include "scene/engine.h"

typedef enum TaskStatus { TASK_UNUSED, TASK_VISITING, TASK_ORDERED } TaskStatus;

typedef struct Task {
    kish_result (*run)(kish_engine* engine, void* context, WGPUCommandEncoder encoder);
    void* context;
    const char* name;
    bool wanted; // it runs although it leads to no surface
    TaskStatus status;
    uint32_t place; // in the order, once it is ordered
} Task;

typedef struct Access {
    uint64_t resource; // an object's id
    uint32_t task;
    bool writes;
} Access;

// While hearing EVENT_SCHEDULE.
void kish_add_task(kish_engine* engine, const Task* task);
void kish_add_access(kish_engine* engine, uint32_t task, uint64_t resource, bool writes);

// Of the task that was last added.
static inline void kish_add_read(kish_engine* engine, uint64_t resource) {
    kish_add_access(engine, engine->tasks.count - 1, resource, false);
}

static inline void kish_add_write(kish_engine* engine, uint64_t resource) {
    kish_add_access(engine, engine->tasks.count - 1, resource, true);
}

// Gathers the tasks, runs them into one submission and presents their surfaces. A failed task does not stop the rest.
kish_result kish_run_frame_graph(kish_engine* engine);
