// The frame graph. Each frame, whatever draws declares its tasks, with what they read and write. Those that lead to
// a surface then run, each after the tasks that write what it reads, and the rest drop out.
#pragma once

#include "scene/engine.h"

enum { MAX_TASK_READS = 4 };

typedef enum TaskStatus { TASK_WAITING, TASK_STARTED, TASK_DONE } TaskStatus;

// Resources are named by their objects' ids, and 0 is none.
typedef struct Task {
    kish_result (*run)(kish_engine* engine, void* context, WGPUCommandEncoder encoder);
    void* context;
    uint64_t writes; // tasks that write the same run in the order of adding
    uint64_t reads[MAX_TASK_READS];
    TaskStatus status;
} Task;

// While hearing EVENT_SCHEDULE.
void kish_add_task(kish_engine* engine, const Task* task);

// Gathers the tasks, runs them into one submission and presents their surfaces. A failed task does not stop the rest.
kish_result kish_run_frame_graph(kish_engine* engine);
