#include "gpu/image.h"

#include "base/error.h"

#include <kish/texture.h>

uint32_t kish_get_texture_limit(kish_engine* engine) {
    return kish_gpu(engine)->device.max_texture_size;
}

kish_result kish_check_image_size(kish_engine* engine, uint32_t width, uint32_t height) {
    uint32_t limit = kish_get_texture_limit(engine);
    if (!width || !height) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "an image of %u x %u pixels is empty", width, height);
    }
    if (width <= limit && height <= limit) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_LIMIT, "an image of %u x %u pixels is over the device's limit of %u a side",
                     width, height, limit);
}

uint32_t kish_count_levels(uint32_t width, uint32_t height) {
    return 32 - (uint32_t)__builtin_clz(width | height | 1);
}

WGPUTexture kish_create_image(kish_engine* engine, const ImageDef* def) {
    if (kish_check_image_size(engine, def->width, def->height)) return NULL;
    WGPUTextureDescriptor descriptor = {
        .usage = def->usage,
        .dimension = WGPUTextureDimension_2D,
        .size = {def->width, def->height, KISH_MAX(def->layers, 1)},
        .format = def->format,
        .mipLevelCount = KISH_MAX(def->levels, 1),
        .sampleCount = KISH_MAX(def->samples, 1),
        .viewFormatCount = def->view_format != 0,
        .viewFormats = &def->view_format,
    };
    WGPUTexture image = wgpuDeviceCreateTexture(kish_begin_making(engine), &descriptor);
    return kish_end_making(engine, image, KISH_RELEASER(wgpuTextureRelease), KISH_ERROR_GPU);
}

void kish_write_image(kish_engine* engine, WGPUTexture image, uint32_t level, uint32_t layer, uint32_t width,
                      uint32_t height, uint32_t texel_size, const void* texels) {
    WGPUTexelCopyTextureInfo destination = {image, level, {0, 0, layer}, WGPUTextureAspect_All};
    WGPUTexelCopyBufferLayout layout = {.bytesPerRow = width * texel_size, .rowsPerImage = height};
    wgpuQueueWriteTexture(kish_gpu(engine)->device.queue, &destination, texels, (size_t)layout.bytesPerRow * height,
                          &layout, &(WGPUExtent3D){width, height, 1});
}

WGPUTextureView kish_view_image(WGPUTexture image, WGPUTextureViewDimension dimension) {
    WGPUTextureViewDescriptor descriptor = {.dimension = dimension,
                                            .mipLevelCount = WGPU_MIP_LEVEL_COUNT_UNDEFINED,
                                            .arrayLayerCount = WGPU_ARRAY_LAYER_COUNT_UNDEFINED};
    return wgpuTextureCreateView(image, &descriptor);
}

WGPUTextureView kish_view_level(WGPUTexture image, uint32_t level, uint32_t layer) {
    WGPUTextureViewDescriptor descriptor = {.dimension = WGPUTextureViewDimension_2D,
                                            .baseMipLevel = level,
                                            .mipLevelCount = 1,
                                            .baseArrayLayer = layer,
                                            .arrayLayerCount = 1};
    return wgpuTextureCreateView(image, &descriptor);
}
