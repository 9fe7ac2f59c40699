// What the graph itself draws over a pass's whole viewport.
#pragma once

#include "gpu/quad_pipeline.h"

// In a pass with one colour target. A NULL `color` leaves that alone; the stencil goes with the depth.
kish_result kish_clear_viewport(kish_engine* engine, WGPURenderPassEncoder pass, const TargetFormats* formats,
                                const kish_color4* color, bool clears_depth);
// Copies the first colour target's picture into all the samples of its multisampled image, in a pass of its own.
kish_result kish_restore_samples(kish_engine* engine, WGPUCommandEncoder encoder, const PassTarget* target);
