// Pipelines that are missing from the cache, gathered so that the workers can compile them side by side.
#pragma once

#include "shader/pipeline.h"

typedef struct PipelineOrder {
    uint64_t key, shader_key;
    Recipe recipe;
    PipelineState state;
    WGPUBindGroupLayout layouts[2];
    char* wgsl; // NULL if the module is in the cache
    WGPUShaderModule module;
    WGPURenderPipeline pipeline;
    WGPUDevice device;
} PipelineOrder;

// A zeroed one is empty.
typedef ARRAY(PipelineOrder) PipelineOrders;

// False if kish_get_pipeline should see to it instead: it is in the cache, or there are no workers.
bool kish_order_pipeline(PipelineOrders* orders, const Recipe* recipe, const PipelineState* state);
// Puts them all in the cache or, if any is faulty, none, which leaves kish_get_pipeline to name it. It frees the
// orders, and says whether there were any.
bool kish_fill_orders(kish_engine* engine, PipelineOrders* orders);

// To fill an order while frames go on: hold what it uses, compile it on any thread, and settle it, compiled or not,
// which caches what is sound.
void kish_hold_order(const PipelineOrder* order);
void kish_compile_order(void* order);
void kish_settle_order(PipelineOrder* order);
