// Running a compute shader once, as loaders do, or in every frame.
#pragma once

#include "gpu/bindings.h"
#include "wgsl.h"

// `shader` and the fragments that it #needs make one module, which must use each of `bindings` in group 0.
// The work is submitted at once.
kish_result kish_run_compute(kish_engine* engine, const Wgsl* shader, const Bindings* bindings, uint32_t groups_across,
                             uint32_t groups_deep);
// The same as a step of `pass`, with a row of groups. Its bind group is kept, so doing it again makes nothing.
kish_result kish_dispatch_compute(kish_engine* engine, WGPUComputePassEncoder pass, const Wgsl* shader,
                                  const Bindings* bindings, uint32_t groups);
