#include "gpu/quad_pipeline.h"

#include "base/error.h"
#include "wgsl.h"

WGPURenderPipeline kish_get_quad_pipeline(kish_engine* engine, const QuadDef* def, const TargetFormats* formats) {
    WGPUShaderModule vertex = def->vertex;
    if (!vertex) vertex = kish_compile_shader(engine, (uintptr_t)&kish_wgsl_fullscreen, kish_wgsl_fullscreen.text);
    Cache* cache = &kish_gpu(engine)->lasting;
    uint64_t key = kish_hash(kish_hash((uintptr_t)vertex, def, sizeof *def), formats, sizeof *formats);
    CacheEntry* entry = vertex && def->fragment ? kish_look_up(engine, cache, key) : NULL;
    if (!entry || entry->object) return entry ? entry->object : NULL;

    WGPUColorTargetState targets[MAX_COLOR_TARGETS];
    for (uint32_t i = 0; i < formats->color_count; i++) {
        targets[i] = (WGPUColorTargetState){
            .format = formats->colors[i], .blend = def->blend, .writeMask = WGPUColorWriteMask_All};
    }
    WGPUDepthStencilState depth = {.depthWriteEnabled = WGPUOptionalBool_False,
                                   .depthCompare = WGPUCompareFunction_Always};
    if (def->depth) depth = *def->depth;
    depth.format = formats->depth;
    WGPUDevice device = kish_begin_making(engine);
    WGPUPipelineLayoutDescriptor layout = {.bindGroupLayoutCount = def->layouts[1] ? 2 : 1,
                                           .bindGroupLayouts = def->layouts};
    WGPURenderPipelineDescriptor descriptor = {
        .layout = def->layouts[0] ? wgpuDeviceCreatePipelineLayout(device, &layout) : NULL,
        .vertex = {.module = vertex, .entryPoint = WGPU_STRING_VIEW_INIT},
        .primitive.topology = WGPUPrimitiveTopology_TriangleList,
        .depthStencil = formats->depth ? &depth : NULL,
        .multisample = {.count = formats->samples, .mask = UINT32_MAX},
        .fragment = &(WGPUFragmentState){.module = def->fragment,
                                         .entryPoint = WGPU_STRING_VIEW_INIT,
                                         .targetCount = formats->color_count,
                                         .targets = targets},
    };
    WGPURenderPipeline pipeline = wgpuDeviceCreateRenderPipeline(device, &descriptor);
    if (descriptor.layout) wgpuPipelineLayoutRelease(descriptor.layout);
    return kish_end_caching(engine, cache, entry, pipeline, KISH_RELEASER(wgpuRenderPipelineRelease),
                            KISH_ERROR_SHADER);
}
