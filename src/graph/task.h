// What all of the user's tasks share. Each is one render pass, which the graph begins for it.
#pragma once

#include "gpu/render_pass.h"
#include "graph/target.h"
#include "scene/engine.h"

enum { MAX_TASK_SOURCES = 16, TASK_NAME_SIZE = sizeof(kish_task_timing){0}.name };

typedef struct GraphTask GraphTask;

// Each may be NULL.
typedef struct TaskKind {
    // Each frame, before the graph is ordered. It may add reads, and change the task's `effect`. False leaves it out.
    bool (*declare)(kish_engine* engine, GraphTask* task);
    // Just before its render pass, once `target` and its sources' views are known.
    kish_result (*prepare)(kish_engine* engine, GraphTask* task, WGPUCommandEncoder encoder);
    // With the viewport set. It is called although `prepare` failed.
    void (*draw)(kish_engine* engine, GraphTask* task, WGPURenderPassEncoder pass);
    void (*finish)(kish_engine* engine, GraphTask* task);
} TaskKind;

// What a task does to the pixels that were in its viewport.
typedef enum TaskEffect {
    TASK_DRAWS_OVER, // they show through; where there were none, they are transparent black
    TASK_CLEARS,     // they are first set to its clear colours
    TASK_COVERS,     // it replaces every one
} TaskEffect;

// The first field of each kind of task.
struct GraphTask {
    Object object;
    const TaskKind* kind;
    char name[TASK_NAME_SIZE];
    uint64_t parent; // a task that this is a step of, and is enabled, wanted and timed with; or 0
    bool disabled;

    uint64_t surface; // an id, or 0 if it draws to targets
    Target* outputs[MAX_COLOR_TARGETS];
    Texture* sources[MAX_TASK_SOURCES];
    kish_viewport viewport;

    TaskEffect effect;
    kish_color4 clear_colors[MAX_COLOR_TARGETS];
    bool has_depth;   // and so wants MSAA too, if its output has it
    bool keeps_depth; // of the task before
    bool on_top;      // it runs after those of its output that are not, however old it is

    uint64_t scene; // the id of one that it shows, or 0

    // For this frame.
    bool runs;
    bool restores_samples; // it draws over a picture that the multisampled image lacks
    PassTarget target;
    kish_size size; // of the viewport, in pixels
    uint32_t x, y;  // its top left corner
};

// Null handles are skipped, and leave a NULL in their place among the task's sources.
typedef struct Wiring {
    const char* name;
    kish_output output;
    kish_texture more_targets[MAX_COLOR_TARGETS - 1];
    kish_texture sources[MAX_TASK_SOURCES];
} Wiring;

extern const ObjectType kish_task_type;

// A zeroed one with no output, which does nothing until it is wired. NULL on failure.
void* kish_create_task(kish_engine* engine, const TaskKind* kind, size_t size);
// NULL, with the error recorded, for a bad handle or a task of another kind.
void* kish_resolve_task(kish_engine* engine, const TaskKind* kind, kish_task handle);
// Checks it, and keeps the textures. On failure nothing changes.
kish_result kish_wire_task(kish_engine* engine, GraphTask* task, const Wiring* wiring);
// The last step of that, for lists of the full lengths that need no check. Not once the graph is declaring its tasks.
void kish_hold_textures(kish_engine* engine, GraphTask* task, Target* const* outputs, Texture* const* sources);
// Sets the task's `size`, `x` and `y` for an output of this size.
void kish_place_viewport(GraphTask* task, kish_size size);
// The handle of a new task whose setting up gave `result`. One that failed is ended. It takes NULL.
kish_task kish_hand_over_task(kish_engine* engine, void* task, kish_result result);

// During `prepare` and `draw`. A target's gives its values as they are stored.
static inline WGPUTextureView kish_source_view(const GraphTask* task, uint32_t index) {
    const Target* target = kish_as_target(task->sources[index]);
    return target ? target->view : task->sources[index]->view;
}

// The id of its surface or first target.
static inline uint64_t kish_destination_of(const GraphTask* task) {
    return task->surface ? task->surface : kish_id_of(task->outputs[0]);
}

static inline bool kish_fills_output(const GraphTask* task) {
    return task->viewport.width >= 1 && task->viewport.height >= 1;
}

static inline bool kish_overwrites(const GraphTask* task) {
    return task->effect != TASK_DRAWS_OVER && kish_fills_output(task);
}

bool kish_is_enabled(kish_engine* engine, const GraphTask* task);
// A Task's `run`, with a GraphTask as its context.
kish_result kish_run_task(kish_engine* engine, void* context, WGPUCommandEncoder encoder);
