// WebGPU's formats for sampling, as blocks of texels. An uncompressed one has blocks of one texel.
#pragma once

#include "gpu/gpu.h"

#include <kish/texture.h>

typedef struct BlockFormat {
    WGPUTextureFormat linear, srgb; // the same where there is no sRGB twin
    uint32_t width, height, size;   // in texels, and in bytes
    kish_compression compression;
} BlockFormat;

// For RGBA8, RGBA16Float, the two packed float formats, and all compressed ones. Either twin gives the same.
BlockFormat kish_block_format(WGPUTextureFormat format);
// For any format. True if sampling it decodes sRGB.
bool kish_is_srgb_format(WGPUTextureFormat format);
// True if its values may exceed 1, and so are linear light even in a cube.
bool kish_is_float_format(WGPUTextureFormat format);
