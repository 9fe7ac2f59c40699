// Filling a texture from a decoded image, within the room of a load's polls.
#pragma once

#include "gpu/texture.h"
#include "load/load.h"

// For a request's `upload`, which it may have run again. A texture that is filled already is left alone.
void kish_upload_texture(Load* load, const Request* request, Texture* texture, kish_color_space color_space);
