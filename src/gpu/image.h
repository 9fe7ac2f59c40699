// WebGPU textures and views of them.
#pragma once

#include "gpu/gpu.h"
#include "platform/image_size.h"

// Zero counts as one in `layers`, `levels` and `samples`.
typedef struct ImageDef {
    uint32_t width, height;
    WGPUTextureFormat format;
    uint32_t usage; // WGPUTextureUsage
    uint32_t layers, levels, samples;
    WGPUTextureFormat view_format; // a further one that views may have, or 0
} ImageDef;

enum {
    IMAGE_USAGE_SAMPLED = 0x16, // CopyDst, TextureBinding and RenderAttachment, which are no constants in C
};

kish_result kish_check_image_size(kish_engine* engine, uint32_t width, uint32_t height);
uint32_t kish_count_levels(uint32_t width, uint32_t height);

// NULL on failure.
WGPUTexture kish_create_image(kish_engine* engine, const ImageDef* def);
// Fills one level of one layer with tightly packed texels.
void kish_write_image(kish_engine* engine, WGPUTexture image, uint32_t level, uint32_t layer, uint32_t width,
                      uint32_t height, uint32_t texel_size, const void* texels);
// Of all levels and layers.
WGPUTextureView kish_view_image(WGPUTexture image, WGPUTextureViewDimension dimension);
WGPUTextureView kish_view_level(WGPUTexture image, uint32_t level, uint32_t layer);
