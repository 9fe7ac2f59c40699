#include "gpu/blit.h"

#include "base/error.h"
#include "gpu/quad_pipeline.h"
#include "gpu/sampler.h"

WGPURenderPipeline kish_get_blit_pipeline(kish_engine* engine, const Wgsl* shader, WGPUTextureFormat format) {
    QuadDef def = {kish_compile_shader(engine, (uintptr_t)shader, shader->text)};
    return kish_get_quad_pipeline(engine, &def, &(TargetFormats){1, 1, .colors = {format}});
}

void kish_encode_blit(WGPUCommandEncoder encoder, WGPURenderPipeline pipeline, WGPUBindGroup source,
                      WGPUTextureView target) {
    WGPURenderPassEncoder pass =
        kish_begin_render_pass(encoder, &(PassTarget){.formats.color_count = 1, .colors = {{target}}});
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, source, 0, NULL);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    kish_end_render_pass(pass);
}

kish_result kish_blit(kish_engine* engine, const Blit* blit) {
    WGPURenderPipeline pipeline = kish_get_blit_pipeline(engine, blit->shader, blit->format);
    WGPUSampler sampler = pipeline ? kish_get_plain_sampler(engine) : NULL;
    if (!sampler) return kish_failure(engine);
    WGPUBindGroupLayout layout = wgpuRenderPipelineGetBindGroupLayout(pipeline, 0);
    WGPUCommandEncoder encoder = kish_begin_commands(engine);

    for (uint32_t i = blit->level_shift * blit->layers; i < blit->levels * blit->layers; i++) {
        uint32_t level = i / blit->layers, layer = i % blit->layers;
        WGPUBindGroupEntry entries[] = {
            {.binding = 0, .textureView = kish_view_level(blit->source, level - blit->level_shift, layer)},
            {.binding = 1, .sampler = sampler},
        };
        WGPUBindGroupDescriptor descriptor = {.layout = layout, .entryCount = KISH_COUNT(entries), .entries = entries};
        WGPUBindGroup group = wgpuDeviceCreateBindGroup(kish_gpu(engine)->device.webgpu.device, &descriptor);
        WGPUTextureView target = kish_view_level(blit->destination, level, layer);
        kish_encode_blit(encoder, pipeline, group, target);
        wgpuBindGroupRelease(group);
        wgpuTextureViewRelease(target);
        wgpuTextureViewRelease(entries[0].textureView);
    }
    wgpuBindGroupLayoutRelease(layout);
    return kish_submit(engine, encoder);
}
