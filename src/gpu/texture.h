// The textures that materials share.
#pragma once

#include "base/object.h"
#include "gpu/image.h"
#include "platform/fetch.h"

#include <kish/texture.h>

typedef struct Texture {
    Object object;
    WGPUTextureView view; // NULL while it loads
} Texture;

extern const ObjectType kish_texture_type;

Texture* kish_create_empty_texture(kish_engine* engine);
// Gives an empty texture a decoded image, with mipmaps.
kish_result kish_fill_texture(kish_engine* engine, Texture* texture, const Fetch* image, kish_color_space color_space);
