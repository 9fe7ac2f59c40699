// Rearranging a file's uncompressed texels into a format that every device can filter.
#pragma once

#include "load/texture/texture_file.h"

// RGBA8 for bytes, and RGBA16Float for all else.
WGPUTextureFormat kish_unpacked_format(FileFormat format);
// Writes one face of a level in that format, tightly packed and top row first.
void kish_unpack_face(const TextureFile* file, uint32_t level, const uint8_t* face, bool srgb, void* out);
// The same, halved so many times: each texel is the mean of those that it covers.
void kish_shrink_face(const TextureFile* file, uint32_t level, const uint8_t* face, bool srgb, uint32_t halvings,
                      void* out);
