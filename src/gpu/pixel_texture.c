// Textures whose pixels the program gives, and changes.
#include "base/error.h"
#include "gpu/texture.h"

#include <math.h>

static kish_result check_pixels(kish_engine* engine, const void* rgba) {
    return rgba ? KISH_OK : KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the texture's pixels are NULL");
}

static kish_result fill(kish_engine* engine, Texture* texture, ImageDef def, const uint8_t* rgba) {
    KISH_TRY(check_pixels(engine, rgba));
    KISH_TRY(kish_begin_texture(engine, texture, def));
    for (uint32_t layer = 0; layer < def.layers; layer++) {
        kish_write_image(engine, texture->image, 0, layer, def.width, def.height, 4,
                         rgba + (size_t)layer * def.width * def.height * 4);
    }
    KISH_TRY(kish_draw_mipmaps(engine, texture));
    kish_show_texture(texture);
    return KISH_OK;
}

static uint64_t create(kish_engine* engine, const ObjectType* type, ImageDef def, const void* rgba) {
    Texture* texture = kish_create_object(engine, type, sizeof *texture);
    if (texture && !fill(engine, texture, def, rgba)) return texture->object.id;
    kish_disown(engine, texture);
    return 0;
}

kish_texture kish_create_texture(kish_engine* engine, uint32_t width, uint32_t height, const void* rgba,
                                 kish_color_space color_space) {
    return (kish_texture){
        create(engine, &kish_texture_type, kish_mipmapped_image(width, height, 1, color_space), rgba)};
}

kish_texture kish_create_solid_texture(kish_engine* engine, kish_color4 color, kish_color_space color_space) {
    if (kish_check_finite(engine, &color, sizeof color, KISH_TEXT("the colour"))) return (kish_texture){0};
    const float channels[] = {color.r, color.g, color.b, color.a};
    uint8_t rgba[4];
    for (int i = 0; i < 4; i++) rgba[i] = (uint8_t)rintf(KISH_CLAMP(channels[i], 0, 1) * 255);
    return kish_create_texture(engine, 1, 1, rgba, color_space);
}

kish_cube_texture kish_create_cube_texture(kish_engine* engine, uint32_t size, const void* rgba) {
    ImageDef def = kish_mipmapped_image(size, size, CUBE_FACES, KISH_COLOR_SPACE_LINEAR);
    return (kish_cube_texture){create(engine, &kish_cube_texture_type, def, rgba)};
}

kish_result kish_update_texture(kish_engine* engine, kish_texture handle, uint32_t x, uint32_t y, uint32_t width,
                                uint32_t height, const void* rgba) {
    Texture* texture = kish_resolve(engine, &kish_texture_type, handle.id);
    if (!texture) return kish_failure(engine);
    KISH_TRY(check_pixels(engine, rgba));
    const ImageDef* def = &texture->def;
    if (!texture->view || texture->is_target ||
        (def->format != WGPUTextureFormat_RGBA8Unorm && def->format != WGPUTextureFormat_RGBA8UnormSrgb)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "only a loaded, uncompressed texture of 8 bits a channel can be updated");
    }
    if ((uint64_t)x + width > def->width || (uint64_t)y + height > def->height) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "%u x %u pixels at (%u, %u) do not fit a texture of %u x %u", width, height, x, y, def->width,
                         def->height);
    }
    if (!width || !height) return KISH_OK;
    texture->version = ++kish_gpu(engine)->texture_version;
    WGPUTexelCopyTextureInfo destination = {texture->image, 0, {x, y, 0}, WGPUTextureAspect_All};
    WGPUTexelCopyBufferLayout layout = {.bytesPerRow = width * 4, .rowsPerImage = height};
    wgpuQueueWriteTexture(kish_gpu(engine)->device.queue, &destination, rgba, (size_t)layout.bytesPerRow * height,
                          &layout, &(WGPUExtent3D){width, height, 1});
    return kish_draw_mipmaps(engine, texture);
}
