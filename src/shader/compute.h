// Running a compute shader once, as loaders do, or in every frame.
#pragma once

#include "gpu/bindings.h"
#include "wgsl.h"

enum { COMPUTE_STAGE = 4 }; // WGPUShaderStage_Compute, which is no constant in C

// All but the entry point's name come from the engine's cache.
typedef struct ComputeDef {
    WGPUShaderModule module;
    const char* entry_point; // static, or NULL for the only one
    size_t layout_count;     // with none, the layout is automatic
    WGPUBindGroupLayout layouts[3];
} ComputeDef;

// These are borrowed from a cache, and NULL on failure, which a NULL module or layout passes on. `entries` are static.
WGPUBindGroupLayout kish_get_compute_layout(kish_engine* engine, const WGPUBindGroupLayoutEntry* entries,
                                            uint32_t count);
WGPUBindGroup kish_get_compute_group(kish_engine* engine, WGPUBindGroupLayout layout, const Bindings* bindings);
WGPUComputePipeline kish_get_compute_pipeline(kish_engine* engine, const ComputeDef* def);

// `shader` and the fragments that it #needs make one module, which must use each of `bindings` in group 0.
// The work is submitted at once.
kish_result kish_run_compute(kish_engine* engine, const Wgsl* shader, const Bindings* bindings, uint32_t groups_across,
                             uint32_t groups_deep);
// Sets the same up as a step of `pass`. Its bind group is kept, so doing it again makes nothing.
kish_result kish_bind_compute(kish_engine* engine, WGPUComputePassEncoder pass, const Wgsl* shader,
                              const Bindings* bindings);
// That, and a row of groups.
kish_result kish_dispatch_compute(kish_engine* engine, WGPUComputePassEncoder pass, const Wgsl* shader,
                                  const Bindings* bindings, uint32_t groups);

// The groups of each_texel.wgsl that cover one side of an image.
static inline uint32_t kish_count_texel_groups(uint32_t texels) {
    enum { GROUP_SIDE = 8 };
    return (texels + GROUP_SIDE - 1) / GROUP_SIDE;
}
