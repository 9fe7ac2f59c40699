#include "load/texture/redraw.h"

#include "gpu/blit.h"

// As in redraw.wgsl.
typedef struct Settings {
    uint32_t sources[4], last[2], turned[2], decodes_srgb, premultiplied, padding[2];
} Settings;

static Settings settings_for(const TextureFile* file, const ImageDef* def, bool decodes_srgb) {
    // Uncompressed rows are put in order as they are unpacked.
    Settings settings = {.last = {def->width - 1, def->height - 1},
                         .turned = {file->leftwards, file->bottom_up && file->format.blocks},
                         decodes_srgb,
                         file->premultiplied};
    for (uint32_t i = 0; i < 4; i++) {
        char name = file->swizzle[i] ? file->swizzle[i] : SWIZZLE_SOURCES[i];
        if (name == 'a' && file->opaque_bc1) name = '1';
        while (SWIZZLE_SOURCES[settings.sources[i]] != name) settings.sources[i]++;
    }
    return settings;
}

kish_result kish_redraw_texels(kish_engine* engine, const TextureFile* file, const Texture* stored,
                               const Texture* texture, bool decodes_srgb) {
    const Device* device = &kish_gpu(engine)->device;
    WGPURenderPipeline pipeline = kish_get_blit_pipeline(engine, &kish_wgsl_redraw, texture->def.format);
    Settings settings = settings_for(file, &texture->def, decodes_srgb);
    WGPUBuffer buffer =
        pipeline ? kish_create_buffer(engine, WGPUBufferUsage_Uniform | WGPUBufferUsage_CopyDst, sizeof settings)
                 : NULL;
    if (!buffer) return kish_failure(engine);
    wgpuQueueWriteBuffer(device->queue, buffer, 0, &settings, sizeof settings);
    WGPUBindGroupLayout layout = wgpuRenderPipelineGetBindGroupLayout(pipeline, 0);
    WGPUCommandEncoder encoder = kish_begin_commands(engine);
    for (uint32_t face = 0; face < file->faces; face++) {
        WGPUBindGroupEntry entries[] = {{.binding = 0, .textureView = kish_view_level(stored->image, 0, face)},
                                        {.binding = 1, .buffer = buffer, .size = sizeof settings}};
        WGPUBindGroupDescriptor descriptor = {.layout = layout, .entryCount = KISH_COUNT(entries), .entries = entries};
        WGPUBindGroup group = wgpuDeviceCreateBindGroup(device->webgpu.device, &descriptor);
        WGPUTextureView target = kish_view_level(texture->image, 0, face);
        kish_encode_blit(encoder, pipeline, group, target);
        wgpuBindGroupRelease(group);
        wgpuTextureViewRelease(target);
        wgpuTextureViewRelease(entries[0].textureView);
    }
    wgpuBindGroupLayoutRelease(layout);
    wgpuBufferRelease(buffer);
    return kish_submit(engine, encoder);
}
