// Finding the pipelines that meshes will need before they are shown, so that no frame waits for their compiling.
#pragma once

#include "base/listener.h"
#include "render/draw_state.h"

// While it listens, each pass that draws `place` orders what `content` would need below that. The orders are held,
// and are settled when its last reference goes.
typedef struct Rehearsal {
    Listener listener;
    kish_node content, place;
    PipelineOrders orders;
} Rehearsal;

// NULL on failure.
Rehearsal* kish_start_rehearsal(kish_engine* engine, kish_node content, kish_node place);
// For a pass.
void kish_rehearse(const StateMaker* maker);
