#include "gpu/texture_info.h"

#include "gpu/block_format.h"

uint32_t kish_block_size(WGPUTextureFormat format) {
    if (format == WGPUTextureFormat_R8Unorm) return 1;
    if (format == WGPUTextureFormat_R16Float) return 2;
    if (format == WGPUTextureFormat_R32Float) return 4;
    return format == WGPUTextureFormat_RGBA32Float ? 16 : kish_block_format(format).size;
}

kish_texture_info kish_describe_texture(const Texture* texture) {
    if (!texture || (!texture->view && !texture->is_target) || !texture->def.width) return (kish_texture_info){0};
    const ImageDef* def = &texture->def;
    BlockFormat block = kish_block_format(def->format);
    uint64_t blocks = 0;
    for (uint32_t level = 0; level < def->levels; level++) {
        uint32_t width = KISH_MAX(def->width >> level, 1), height = KISH_MAX(def->height >> level, 1);
        blocks += (uint64_t)((width - 1) / block.width + 1) * ((height - 1) / block.height + 1);
    }
    return (kish_texture_info){def->width, def->height, def->levels, block.compression,
                               blocks * kish_block_size(def->format) * KISH_MAX(def->layers, 1)};
}

kish_texture_info kish_get_texture_info(kish_engine* engine, kish_texture handle) {
    return kish_describe_texture(kish_resolve(engine, &kish_texture_type, handle.id));
}
