#include "graph/quad.h"

#include "base/error.h"
#include "gpu/bindings.h"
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
    WGPUPipelineLayoutDescriptor layout = {.bindGroupLayoutCount = def->layouts[1] ? 2 : def->layouts[0] != NULL,
                                           .bindGroupLayouts = def->layouts};
    WGPURenderPipelineDescriptor descriptor = {
        .layout = wgpuDeviceCreatePipelineLayout(device, &layout),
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
    wgpuPipelineLayoutRelease(descriptor.layout);
    return kish_end_caching(engine, cache, entry, pipeline, KISH_RELEASER(wgpuRenderPipelineRelease),
                            KISH_ERROR_SHADER);
}

// White times the blend constant needs no buffer, and the triangle lies at the far plane.
kish_result kish_clear_viewport(kish_engine* engine, WGPURenderPassEncoder pass, const TargetFormats* formats,
                                const kish_color4* color, bool clears_depth) {
    static const WGPUBlendState CONSTANT = {{WGPUBlendOperation_Add, WGPUBlendFactor_Constant, WGPUBlendFactor_Zero},
                                            {WGPUBlendOperation_Add, WGPUBlendFactor_Constant, WGPUBlendFactor_Zero}};
    static const WGPUBlendState KEEP = {{WGPUBlendOperation_Add, WGPUBlendFactor_Zero, WGPUBlendFactor_One},
                                        {WGPUBlendOperation_Add, WGPUBlendFactor_Zero, WGPUBlendFactor_One}};
    static const WGPUDepthStencilState DEPTH = {.depthWriteEnabled = WGPUOptionalBool_True,
                                                .depthCompare = WGPUCompareFunction_Always};
    static const WGPUDepthStencilState DEPTH_AND_STENCIL = {.depthWriteEnabled = WGPUOptionalBool_True,
                                                            .depthCompare = WGPUCompareFunction_Always,
                                                            .stencilFront.passOp = WGPUStencilOperation_Zero,
                                                            .stencilBack.passOp = WGPUStencilOperation_Zero,
                                                            .stencilWriteMask = UINT8_MAX};
    QuadDef def = {kish_compile_shader(engine, (uintptr_t)&kish_wgsl_white_quad, kish_wgsl_white_quad.text),
                   .blend = color ? &CONSTANT : &KEEP};
    if (clears_depth) def.depth = kish_has_stencil(formats->depth) ? &DEPTH_AND_STENCIL : &DEPTH;
    WGPURenderPipeline pipeline = kish_get_quad_pipeline(engine, &def, formats);
    if (!pipeline) return kish_failure(engine);
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    if (color) {
        wgpuRenderPassEncoderSetBlendConstant(
            pass, &(WGPUColor){(double)color->r, (double)color->g, (double)color->b, (double)color->a});
    }
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    return KISH_OK;
}

kish_result kish_restore_samples(kish_engine* engine, WGPUCommandEncoder encoder, const PassTarget* target) {
    PassTarget samples = {.formats = {1, target->formats.samples, .colors = {target->formats.colors[0]}},
                          .colors = {{target->colors[0].multisampled}}};
    Bindings bindings = {1, {BINDING_TEXTURE_2D}, {target->colors[0].view}};
    QuadDef def = {kish_compile_shader(engine, (uintptr_t)&kish_wgsl_copy_quad, kish_wgsl_copy_quad.text),
                   {kish_get_layout(engine, &bindings)}};
    WGPURenderPipeline pipeline = def.layouts[0] ? kish_get_quad_pipeline(engine, &def, &samples.formats) : NULL;
    const CacheEntry* group = pipeline ? kish_get_bind_group(engine, &bindings) : NULL;
    if (!group) return kish_failure(engine);
    WGPURenderPassEncoder pass = kish_begin_render_pass(encoder, &samples);
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, group->object, 0, NULL);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    kish_end_render_pass(pass);
    return KISH_OK;
}
