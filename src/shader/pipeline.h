// The pipeline cache: one render pipeline for each recipe and way of drawing it.
#pragma once

#include "gpu/render_pass.h"
#include "shader/recipe.h"

// What a pipeline depends on beside its recipe.
typedef struct PipelineState {
    WGPUPrimitiveTopology topology;
    WGPUFrontFace front_face;
    TargetFormats formats;
} PipelineState;

// Vertex buffer 0 holds the geometry, and buffer 1 a node's index for each instance.
enum { VERTEX_SLOT_GEOMETRY, VERTEX_SLOT_INSTANCES, INSTANCE_LOCATION = 15 };

// `recipe` is a material's. The entry's object is the pipeline. NULL on failure.
const CacheEntry* kish_get_pipeline(const Recipe* recipe, const PipelineState* state);
// Its key in the cache.
uint64_t kish_hash_pipeline(const Recipe* recipe, const PipelineState* state);
// Unchecked and uncached, and so for any thread.
WGPURenderPipeline kish_create_pipeline(WGPUDevice device, const Recipe* recipe, const PipelineState* state,
                                        WGPUShaderModule module, const WGPUBindGroupLayout layouts[2]);
