#include "gpu/block_format.h"

// Runs of the enumeration. In a run with twins, each linear format is followed by its sRGB one.
static const struct {
    uint8_t first, side, size, compression;
    bool twins;
} RUNS[] = {
    {WGPUTextureFormat_RGBA8Unorm, 1, 4, KISH_COMPRESSION_NONE, true},
    {WGPUTextureFormat_RG11B10Ufloat, 1, 4, KISH_COMPRESSION_NONE, false},
    {WGPUTextureFormat_RGBA16Float, 1, 8, KISH_COMPRESSION_NONE, false},
    {WGPUTextureFormat_BC1RGBAUnorm, 4, 8, KISH_COMPRESSION_BC, true},
    {WGPUTextureFormat_BC2RGBAUnorm, 4, 16, KISH_COMPRESSION_BC, true},
    {WGPUTextureFormat_BC4RUnorm, 4, 8, KISH_COMPRESSION_BC, false},
    {WGPUTextureFormat_BC5RGUnorm, 4, 16, KISH_COMPRESSION_BC, false},
    {WGPUTextureFormat_BC7RGBAUnorm, 4, 16, KISH_COMPRESSION_BC, true},
    {WGPUTextureFormat_ETC2RGB8Unorm, 4, 8, KISH_COMPRESSION_ETC2, true},
    {WGPUTextureFormat_ETC2RGBA8Unorm, 4, 16, KISH_COMPRESSION_ETC2, true},
    {WGPUTextureFormat_EACR11Unorm, 4, 8, KISH_COMPRESSION_ETC2, false},
    {WGPUTextureFormat_EACRG11Unorm, 4, 16, KISH_COMPRESSION_ETC2, false},
    {WGPUTextureFormat_ASTC4x4Unorm, 0, 16, KISH_COMPRESSION_ASTC, true},
};

static const uint8_t ASTC_BLOCKS[][2] = {{4, 4}, {5, 4},  {5, 5},  {6, 5},  {6, 6},   {8, 5},   {8, 6},
                                         {8, 8}, {10, 5}, {10, 6}, {10, 8}, {10, 10}, {12, 10}, {12, 12}};

BlockFormat kish_block_format(WGPUTextureFormat format) {
    size_t run = KISH_COUNT(RUNS) - 1;
    while (run && RUNS[run].first > format) run--;
    uint32_t index = format - RUNS[run].first, twins = RUNS[run].twins, side = RUNS[run].side;
    WGPUTextureFormat linear = (WGPUTextureFormat)(format - (index & twins));
    return (BlockFormat){linear,
                         (WGPUTextureFormat)(linear + twins),
                         side ? side : ASTC_BLOCKS[index / 2][0],
                         side ? side : ASTC_BLOCKS[index / 2][1],
                         RUNS[run].size,
                         (kish_compression)RUNS[run].compression};
}

bool kish_is_srgb_format(WGPUTextureFormat format) {
    return format >= RUNS[0].first && kish_block_format(format).linear != format;
}

bool kish_is_float_format(WGPUTextureFormat format) {
    return format == WGPUTextureFormat_RGBA16Float || format == WGPUTextureFormat_RG11B10Ufloat ||
           format == WGPUTextureFormat_RGB9E5Ufloat || format == WGPUTextureFormat_BC6HRGBUfloat ||
           format == WGPUTextureFormat_BC6HRGBFloat;
}

bool kish_supports_compression(kish_engine* engine, kish_compression compression) {
    static const WGPUFeatureName FEATURES[] = {[KISH_COMPRESSION_BC] = WGPUFeatureName_TextureCompressionBC,
                                               [KISH_COMPRESSION_ETC2] = WGPUFeatureName_TextureCompressionETC2,
                                               [KISH_COMPRESSION_ASTC] = WGPUFeatureName_TextureCompressionASTC};
    return !compression || (compression < KISH_COUNT(FEATURES) &&
                            wgpuDeviceHasFeature(kish_gpu(engine)->device.webgpu.device, FEATURES[compression]));
}
