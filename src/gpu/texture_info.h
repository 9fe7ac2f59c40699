// A texture's size, and the memory that it takes.
#pragma once

#include "gpu/texture.h"

// In bytes, for the formats of textures and render targets. An uncompressed one has blocks of one texel.
uint32_t kish_block_size(WGPUTextureFormat format);
// All zeros for NULL, and while it loads.
kish_texture_info kish_describe_texture(const Texture* texture);
