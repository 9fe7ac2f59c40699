#include "gpu/texture.h"

#include "base/error.h"
#include "gpu/blit.h"

static void finish_texture(kish_engine* engine, void* object) {
    const Texture* texture = object;
    if (!texture->view) return;
    wgpuTextureViewRelease(texture->view);
    kish_forget_bindings(engine);
}

const ObjectType kish_texture_type = {KISH_TEXT("texture"), finish_texture};

Texture* kish_create_empty_texture(kish_engine* engine) {
    return kish_create_object(engine, &kish_texture_type, sizeof(Texture));
}

static ImageDef mipmapped_image(uint32_t width, uint32_t height, kish_color_space color_space) {
    bool srgb = color_space == KISH_COLOR_SPACE_SRGB;
    return (ImageDef){width, height, srgb ? WGPUTextureFormat_RGBA8UnormSrgb : WGPUTextureFormat_RGBA8Unorm,
                      IMAGE_USAGE_SAMPLED, .levels = kish_count_levels(width, height)};
}

// Takes over `image`, whose first level is filled.
static kish_result add_mipmaps(kish_engine* engine, Texture* texture, WGPUTexture image, const ImageDef* def) {
    Blit blit = {&kish_wgsl_downsample, image, image, def->format, def->levels, .layers = 1, .level_shift = 1};
    kish_result result = def->levels > 1 ? kish_blit(engine, &blit) : KISH_OK;
    if (!result) texture->view = kish_view_image(image, WGPUTextureViewDimension_2D);
    wgpuTextureRelease(image);
    return result;
}

kish_result kish_fill_texture(kish_engine* engine, Texture* texture, const Fetch* image, kish_color_space color_space) {
    ImageDef def = mipmapped_image(image->width, image->height, color_space);
    WGPUTexelCopyTextureInfo destination = {.texture = kish_create_image(engine, &def),
                                            .aspect = WGPUTextureAspect_All};
    if (!destination.texture) return kish_failure(engine);
    kish_upload_image(&kish_gpu(engine)->device, image, &destination);
    return add_mipmaps(engine, texture, destination.texture, &def);
}

static kish_result fill_from_pixels(kish_engine* engine, Texture* texture, const ImageDef* def, const void* rgba) {
    if (!rgba) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the texture's pixels are NULL");
    WGPUTexture image = kish_create_image(engine, def);
    if (!image) return kish_failure(engine);
    kish_write_image(engine, image, 0, 0, def->width, def->height, 4, rgba);
    return add_mipmaps(engine, texture, image, def);
}

kish_texture kish_create_texture(kish_engine* engine, uint32_t width, uint32_t height, const void* rgba,
                                 kish_color_space color_space) {
    ImageDef def = mipmapped_image(width, height, color_space);
    Texture* texture = kish_create_empty_texture(engine);
    if (texture && !fill_from_pixels(engine, texture, &def, rgba)) return (kish_texture){texture->object.id};
    kish_disown(engine, texture);
    return (kish_texture){0};
}

kish_result kish_release_texture(kish_engine* engine, kish_texture texture) {
    return kish_disown_handle(engine, &kish_texture_type, texture.id);
}
