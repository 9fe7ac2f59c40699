#include "graph/quad.h"

#include "base/error.h"
#include "gpu/bindings.h"
#include "gpu/blit.h"
#include "wgsl.h"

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
    TargetFormats formats = {1, target->formats.samples, .colors = {target->formats.colors[0]}};
    Bindings bindings = {1, {BINDING_TEXTURE_2D}, {target->colors[0].view}};
    QuadDef def = {kish_compile_shader(engine, (uintptr_t)&kish_wgsl_copy_quad, kish_wgsl_copy_quad.text),
                   {kish_get_layout(engine, &bindings)}};
    WGPURenderPipeline pipeline = def.layouts[0] ? kish_get_quad_pipeline(engine, &def, &formats) : NULL;
    const CacheEntry* group = pipeline ? kish_get_bind_group(engine, &bindings) : NULL;
    if (!group) return kish_failure(engine);
    kish_encode_blit(encoder, pipeline, group->object, target->colors[0].multisampled);
    return KISH_OK;
}
