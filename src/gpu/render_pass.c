#include "gpu/render_pass.h"

WGPURenderPassEncoder kish_begin_render_pass(WGPUCommandEncoder encoder, const PassTarget* target) {
    WGPURenderPassColorAttachment colors[MAX_COLOR_TARGETS];
    for (uint32_t i = 0; i < target->formats.color_count; i++) {
        const ColorTarget* color = &target->colors[i];
        kish_color4 clear = color->clear_color;
        colors[i] = (WGPURenderPassColorAttachment){
            .view = color->multisampled ? color->multisampled : color->view,
            .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
            .resolveTarget = color->multisampled && !target->defers_resolve ? color->view : NULL,
            .loadOp = target->loads_color ? WGPULoadOp_Load : WGPULoadOp_Clear,
            .storeOp = color->multisampled && !target->stores_samples ? WGPUStoreOp_Discard : WGPUStoreOp_Store,
            .clearValue = {(double)clear.r, (double)clear.g, (double)clear.b, (double)clear.a},
        };
    }
    WGPURenderPassDepthStencilAttachment depth = {
        .view = target->depth,
        .depthLoadOp = target->loads_depth ? WGPULoadOp_Load : WGPULoadOp_Clear,
        .depthStoreOp = target->stores_depth ? WGPUStoreOp_Store : WGPUStoreOp_Discard,
    };
    if (kish_has_stencil(target->formats.depth)) {
        depth.stencilLoadOp = depth.depthLoadOp;
        depth.stencilStoreOp = depth.depthStoreOp;
    }
    WGPURenderPassDescriptor descriptor = {.colorAttachmentCount = target->formats.color_count,
                                           .colorAttachments = colors,
                                           .depthStencilAttachment = target->depth ? &depth : NULL};
    return wgpuCommandEncoderBeginRenderPass(encoder, &descriptor);
}

void kish_end_render_pass(WGPURenderPassEncoder pass) {
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
}
