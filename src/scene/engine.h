// The engine's whole state. Each layer's part starts with that of the layer before: Core, Gpu, then the scene data.
#pragma once

#include "gpu/heap.h"
#include "scene/nodes.h"

struct kish_engine {
    Gpu gpu;
    Nodes nodes;
    Heap geometry; // all vertices and indices
    Heap data;     // materials' parameters and the like, which shaders see as `data`

    // Rises when a draw list may no longer be right: what is shown, in which scene, or with which state.
    uint32_t layout_version;
    uint32_t roster_changes; // how many of those rises left each material's states right
    uint32_t pickable_changes;

    bool (*recover)(kish_engine* engine); // if not NULL, it starts each frame, and says whether there is a device

    ARRAY(struct Task) tasks; // this frame's graph
    ARRAY(struct Access) accesses;
    ARRAY(uint32_t) order; // the tasks that run
    bool lost_task;        // one could not be added to it
    bool presented;        // the latest frame reached some surface
    bool skips_surfaces;   // this frame is for only some of them
    bool rendering;
};

// Call it when meshes come, go or change places in the hierarchy.
static inline void kish_change_roster(kish_engine* engine) {
    engine->layout_version++;
    engine->roster_changes++;
}

// The steps of a frame that bring the world matrices, all that follows from them and the engine's buffers up to date.
kish_result kish_upload_changes(kish_engine* engine);
