// A texture's size, and the memory that it takes.
#pragma once

#include "gpu/texture.h"

// All zeros for NULL, and while it loads.
kish_texture_info kish_describe_texture(const Texture* texture);
