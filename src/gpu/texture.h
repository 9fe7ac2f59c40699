// The textures that materials share, flat and cubic.
#pragma once

#include "base/object.h"
#include "gpu/image.h"
#include "platform/fetch.h"

#include <kish/texture.h>

enum { CUBE_FACES = 6 };

typedef struct Texture {
    Object object;
    WGPUTextureView view; // NULL while it loads
    WGPUTexture image;
    ImageDef def;     // with one layer or six, and at least one level
    uint32_t version; // rises when it is updated
    bool is_target;   // the frame graph gives it a view, and it has no image
} Texture;

extern const ObjectType kish_texture_type, kish_cube_texture_type;

Texture* kish_create_empty_texture(kish_engine* engine);
// Gives an empty texture a decoded image for each of its layers, with mipmaps. The images are of one size.
kish_result kish_fill_layers(kish_engine* engine, Texture* texture, const Fetch* const* images, uint32_t layers,
                             kish_color_space color_space);
// What that does before and after it uploads the images.
kish_result kish_begin_layers(kish_engine* engine, Texture* texture, const Fetch* image, uint32_t layers,
                              kish_color_space color_space);
kish_result kish_finish_layers(kish_engine* engine, Texture* texture, const Fetch* const* images);

static inline kish_result kish_fill_texture(kish_engine* engine, Texture* texture, const Fetch* image,
                                            kish_color_space color_space) {
    return kish_fill_layers(engine, texture, &image, 1, color_space);
}

// 8 bits a channel, with room for all its levels.
ImageDef kish_mipmapped_image(uint32_t width, uint32_t height, uint32_t layers, kish_color_space color_space);

// To fill an empty texture by hand: begin it, write to its `image`, draw the other levels from the first if need be,
// and show it.
kish_result kish_begin_texture(kish_engine* engine, Texture* texture, ImageDef def);
kish_result kish_draw_mipmaps(kish_engine* engine, const Texture* texture);
void kish_show_texture(Texture* texture);
// Releases what those made. It also serves for a Texture that is no object.
void kish_empty_texture(Texture* texture);
