// For the texels that a GPU cannot sample as their file has them. WebGPU takes only whole blocks, and has no way to
// turn them over, to swizzle them, or to read BC1 without its alpha.
#pragma once

#include "load/texture/texture_file.h"

// Fills the first level of `texture` from `stored`, which may be larger and is not of an sRGB format.
kish_result kish_redraw_texels(kish_engine* engine, const TextureFile* file, const Texture* stored,
                               const Texture* texture, bool decodes_srgb);
