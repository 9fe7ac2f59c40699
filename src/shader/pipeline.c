#include "shader/pipeline.h"

#include "shader/composer.h"

WGPURenderPipeline kish_create_pipeline(WGPUDevice device, const Recipe* recipe, const PipelineState* state,
                                        WGPUShaderModule module, const WGPUBindGroupLayout layouts[2]) {
    static const WGPUVertexAttribute NODE_INDEX = {WGPUVertexFormat_Uint32, 0, INSTANCE_LOCATION};
    static const WGPUBlendState OVER = {
        .color = {WGPUBlendOperation_Add, WGPUBlendFactor_SrcAlpha, WGPUBlendFactor_OneMinusSrcAlpha},
        .alpha = {WGPUBlendOperation_Add, WGPUBlendFactor_One, WGPUBlendFactor_OneMinusSrcAlpha},
    };
    bool blended = recipe->layer == LAYER_BLENDED;
    WGPUVertexBufferLayout buffers[] = {
        [VERTEX_SLOT_GEOMETRY] = {WGPUVertexStepMode_Vertex,
                                  kish_attribute_offset(recipe->offered, ATTRIBUTE_COUNT) * sizeof(float),
                                  recipe->attribute_count, recipe->attributes},
        [VERTEX_SLOT_INSTANCES] = {WGPUVertexStepMode_Instance, recipe->repeats_node ? 0 : sizeof(uint32_t), 1,
                                   &NODE_INDEX},
    };
    const TargetFormats* formats = &state->formats;
    WGPUColorTargetState targets[MAX_COLOR_TARGETS];
    for (uint32_t i = 0; i < formats->color_count; i++) {
        targets[i] = (WGPUColorTargetState){.format = formats->colors[i],
                                            .blend = blended ? &OVER : NULL,
                                            .writeMask = recipe->layer == LAYER_DEPTH_ONLY ? WGPUColorWriteMask_None
                                                                                           : WGPUColorWriteMask_All};
    }
    WGPUFragmentState fragment = {
        .module = module, .entryPoint = WGPU_STRING_VIEW_INIT, .targetCount = formats->color_count, .targets = targets};
    WGPUDepthStencilState depth = {.format = formats->depth,
                                   .depthWriteEnabled = blended ? WGPUOptionalBool_False : WGPUOptionalBool_True,
                                   .depthCompare = WGPUCompareFunction_GreaterEqual};
    WGPUPipelineLayoutDescriptor layout = {.bindGroupLayoutCount = 2, .bindGroupLayouts = layouts};
    WGPURenderPipelineDescriptor descriptor = {
        .layout = wgpuDeviceCreatePipelineLayout(device, &layout),
        .vertex = {.module = module,
                   .entryPoint = WGPU_STRING_VIEW_INIT,
                   .bufferCount = KISH_COUNT(buffers),
                   .buffers = buffers},
        .primitive = {.topology = state->topology,
                      .frontFace = state->front_face,
                      .cullMode = recipe->double_sided ? WGPUCullMode_None : WGPUCullMode_Back},
        .depthStencil = &depth,
        .multisample = {.count = formats->samples, .mask = UINT32_MAX},
        .fragment = formats->color_count || recipe->layer != LAYER_OPAQUE ? &fragment : NULL,
    };
    if (recipe->departures.apply) recipe->departures.apply(&recipe->departures, &descriptor);
    WGPURenderPipeline pipeline = wgpuDeviceCreateRenderPipeline(device, &descriptor);
    wgpuPipelineLayoutRelease(descriptor.layout);
    return pipeline;
}

// The shader settles the bind groups' layouts too.
uint64_t kish_hash_pipeline(const Recipe* recipe, const PipelineState* state) {
    return kish_hash_state(kish_hash(kish_hash_shader(recipe) + recipe->offered, state, sizeof *state), recipe);
}

const CacheEntry* kish_get_pipeline(const Recipe* recipe, const PipelineState* state) {
    kish_engine* engine = recipe->engine;
    Cache* cache = &kish_gpu(engine)->lasting;
    uint64_t key = kish_hash_pipeline(recipe, state);
    CacheEntry* entry = kish_look_up(engine, cache, key);
    if (!entry || entry->object) return entry;

    WGPUShaderModule module = kish_compile_recipe(recipe);
    WGPUBindGroupLayout layouts[] = {kish_get_layout(engine, &recipe->scene->bindings),
                                     kish_get_layout(engine, &recipe->bindings)};
    entry = module && layouts[0] && layouts[1] ? kish_look_up(engine, cache, key) : NULL; // those may have moved it
    if (!entry) return NULL;
    WGPURenderPipeline pipeline = kish_create_pipeline(kish_begin_making(engine), recipe, state, module, layouts);
    return kish_end_caching(engine, cache, entry, pipeline, KISH_RELEASER(wgpuRenderPipelineRelease), KISH_ERROR_SHADER)
               ? entry
               : NULL;
}
