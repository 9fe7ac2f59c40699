#include "gpu/texture.h"

#include "base/error.h"
#include "gpu/blit.h"

void kish_empty_texture(Texture* texture) {
    if (texture->view) wgpuTextureViewRelease(texture->view);
    if (texture->image) wgpuTextureRelease(texture->image);
    texture->view = NULL;
    texture->image = NULL;
}

static void finish_texture(kish_engine* engine, void* object) {
    Texture* texture = object;
    if (texture->view) kish_forget_bindings(engine);
    kish_empty_texture(texture);
}

const ObjectType kish_texture_type = {KISH_TEXT("texture"), finish_texture};
const ObjectType kish_cube_texture_type = {KISH_TEXT("cube texture"), finish_texture};

Texture* kish_create_empty_texture(kish_engine* engine) {
    return kish_create_object(engine, &kish_texture_type, sizeof(Texture));
}

ImageDef kish_mipmapped_image(uint32_t width, uint32_t height, uint32_t layers, kish_color_space color_space) {
    bool srgb = color_space == KISH_COLOR_SPACE_SRGB;
    return (ImageDef){width,
                      height,
                      srgb ? WGPUTextureFormat_RGBA8UnormSrgb : WGPUTextureFormat_RGBA8Unorm,
                      IMAGE_USAGE_SAMPLED,
                      layers,
                      .levels = kish_count_levels(width, height)};
}

kish_result kish_begin_texture(kish_engine* engine, Texture* texture, ImageDef def) {
    def.usage |= (uint32_t)WGPUTextureUsage_CopySrc; // for a backup
    texture->def = def;
    texture->image = kish_create_image(engine, &def);
    return texture->image ? KISH_OK : kish_failure(engine);
}

kish_result kish_draw_mipmaps(kish_engine* engine, const Texture* texture) {
    const ImageDef* def = &texture->def;
    Blit blit = {&kish_wgsl_downsample, texture->image, texture->image,  def->format,
                 def->levels,           def->layers,    .level_shift = 1};
    return def->levels > 1 ? kish_blit(engine, &blit) : KISH_OK;
}

void kish_show_texture(Texture* texture) {
    bool cube = texture->def.layers == CUBE_FACES;
    texture->view = kish_view_image(texture->image, cube ? WGPUTextureViewDimension_Cube : WGPUTextureViewDimension_2D);
}

kish_result kish_begin_layers(kish_engine* engine, Texture* texture, const Fetch* image, uint32_t layers,
                              kish_color_space color_space) {
    const Device* device = &kish_gpu(engine)->device;
    uint32_t width = image->width, height = image->height;
    uint32_t halvings = kish_count_halvings(width, height, device->max_texture_size);
    if (halvings) {
        KISH_WARN(engine, "an image of %u x %u pixels was shrunk to fit the device's limit of %u a side", width, height,
                  device->max_texture_size);
    }
    return kish_begin_texture(
        engine, texture,
        kish_mipmapped_image(kish_halve(width, halvings), kish_halve(height, halvings), layers, color_space));
}

kish_result kish_finish_layers(kish_engine* engine, Texture* texture, const Fetch* const* images) {
    const Device* device = &kish_gpu(engine)->device;
    bool has_mipmaps = kish_can_upload_mipmaps(device);
    for (uint32_t i = 0; has_mipmaps && i < texture->def.layers; i++) {
        WGPUTexelCopyTextureInfo top = {texture->image, 0, {0, 0, i}, WGPUTextureAspect_All};
        KISH_TRY(kish_upload_mipmaps(device, images[i], &top, texture->def.format == WGPUTextureFormat_RGBA8UnormSrgb));
    }
    // Either submission lets the device start on the copies, and then free their staging memory.
    KISH_TRY(has_mipmaps ? kish_submit(engine, kish_begin_commands(engine)) : kish_draw_mipmaps(engine, texture));
    kish_show_texture(texture);
    return KISH_OK;
}

kish_result kish_fill_layers(kish_engine* engine, Texture* texture, const Fetch* const* images, uint32_t layers,
                             kish_color_space color_space) {
    KISH_TRY(kish_begin_layers(engine, texture, images[0], layers, color_space));
    for (uint32_t i = 0; i < layers; i++) {
        WGPUTexelCopyTextureInfo top = {texture->image, 0, {0, 0, i}, WGPUTextureAspect_All};
        kish_upload_image(&kish_gpu(engine)->device, images[i], &top);
    }
    return kish_finish_layers(engine, texture, images);
}

kish_result kish_release_texture(kish_engine* engine, kish_texture texture) {
    return kish_disown_handle(engine, &kish_texture_type, texture.id);
}

kish_result kish_release_cube_texture(kish_engine* engine, kish_cube_texture cube) {
    return kish_disown_handle(engine, &kish_cube_texture_type, cube.id);
}
