// For velocities: the nodes and the camera as they were in the frame that a task last drew.
#pragma once

#include "render/pass_def.h"
#include "scene/engine.h"

// A zeroed one is ready for use.
typedef struct PastFrame {
    Mirror worlds;
    ARRAY(uint32_t) generations;
    uint32_t version; // the nodes'
    kish_dvec3 origin;
    kish_mat4 view_projection;
    bool known;
} PastFrame;

// Call these before and after preparing the pass that reads it.
kish_result kish_recall_past(kish_engine* engine, PastFrame* past, const View* view);
void kish_remember_frame(const Nodes* nodes, PastFrame* past, const View* view);
void kish_free_past(kish_engine* engine, PastFrame* past);
