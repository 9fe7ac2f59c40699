// An engine's own tasks and render targets, which it adds to each frame's graph.
#pragma once

#include "base/listener.h"
#include "graph/image_pool.h"
#include "graph/task.h"

// A surface's own scene has a material that samples this target.
typedef struct Sampling {
    uint32_t scene; // its tag
    uint64_t target;
} Sampling;

// It is made when it is first needed, and lasts as long as the engine.
typedef struct Graph {
    Listener listener;
    ARRAY(uint64_t) tasks, targets; // their ids, oldest first; some may have ended
    ImagePool pool;

    ARRAY(Sampling) samplings;
    uint32_t layout_version; // at which those were found
} Graph;

// NULL on failure.
Graph* kish_get_graph(kish_engine* engine);
// Gives the target an image for the places from `first` to `last`, or for good if it is kept.
kish_result kish_lend_picture(kish_engine* engine, Graph* graph, Target* target, kish_size size, uint32_t first,
                              uint32_t last);
// Once the frame's tasks are in order: lends their targets images, and works out each one's render pass.
void kish_plan_frame(kish_engine* engine, Graph* graph);
