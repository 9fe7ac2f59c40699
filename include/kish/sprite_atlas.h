// Atlases: a texture, and the rectangles in it that sprites show. See docs/sprites.md.
#pragma once

#include "texture.h"

// It is shared, as a texture is.
// clang-format off
typedef struct kish_atlas { uint64_t id; } kish_atlas;
// clang-format on

enum { KISH_MAX_ATLAS_FRAMES = 65536 }; // in one atlas

typedef struct kish_atlas_frame {
    float x, y, width, height; // in pixels, from the texture's top left corner
    float pivot[2];            // the point that a sprite's position names, in shares of the frame from its top left
} kish_atlas_frame;

typedef struct kish_atlas_def {
    kish_cookie cookie;
    kish_texture texture;
    kish_sampler sampler; // default clamped and bilinear, without mipmaps, which would mix neighbouring frames

    const kish_atlas_frame* frames; // default none, for a grid
    uint32_t frame_count;

    // A grid's frames go by rows.
    uint32_t cell_width, cell_height; // in pixels; default 0, the whole texture's
    uint32_t columns, rows;           // default 0, as many as fit. A texture that is still loading needs all four.
    uint32_t margin, spacing;         // pixels around the grid, and between cells; default 0
    float pivot[2];                   // of each cell or packed image; default (0.5, 0.5)
} kish_atlas_def;

typedef struct kish_atlas_image {
    uint32_t width, height; // in pixels
    const void* rgba;       // as for kish_create_texture
} kish_atlas_image;

// The def's `frames`, or else its grid. The atlas keeps the texture.
KISH_API kish_atlas_def kish_default_atlas_def(void);
KISH_API kish_atlas kish_create_atlas(kish_engine* engine, const kish_atlas_def* def);
// Packs the images into a new texture, as frames in their order. Only the def's sampler and pivot count.
KISH_API kish_atlas kish_pack_atlas(kish_engine* engine, const kish_atlas_image* images, uint32_t count,
                                    const kish_atlas_def* def);
// They go after those that it has.
KISH_API kish_result kish_add_atlas_frames(kish_engine* engine, kish_atlas atlas, const kish_atlas_frame* frames,
                                           uint32_t count);
// Frames go by their index, from 0.
KISH_API uint32_t kish_count_atlas_frames(kish_engine* engine, kish_atlas atlas);
// All zeros on failure.
KISH_API kish_atlas_frame kish_get_atlas_frame(kish_engine* engine, kish_atlas atlas, uint32_t frame);
// It lasts while a layer uses it.
KISH_API kish_result kish_release_atlas(kish_engine* engine, kish_atlas atlas);
