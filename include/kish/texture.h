// Textures, and how materials sample them.
#pragma once

#include "load.h"

typedef enum kish_color_space {
    KISH_COLOR_SPACE_SRGB,   // colours: base colour and emissive maps
    KISH_COLOR_SPACE_LINEAR, // data: normals, roughness, occlusion
} kish_color_space;

typedef enum kish_wrap { KISH_WRAP_REPEAT, KISH_WRAP_CLAMP, KISH_WRAP_MIRROR } kish_wrap;
typedef enum kish_filter { KISH_FILTER_LINEAR, KISH_FILTER_NEAREST } kish_filter;
typedef enum kish_mip_filter { KISH_MIP_LINEAR, KISH_MIP_NEAREST, KISH_MIP_NONE } kish_mip_filter;

// Zero is the default of each field: repeating and trilinear, with 4x anisotropy.
typedef struct kish_sampler {
    kish_wrap wrap_u, wrap_v;
    kish_filter mag_filter, min_filter;
    kish_mip_filter mip_filter;
    uint32_t anisotropy; // 1 to 16, or 0 for 4; it applies when all three filters are linear
} kish_sampler;

// Coordinates are scaled, then turned, then offset, as in KHR_texture_transform. All zeros mean none.
typedef struct kish_uv_transform {
    float offset_u, offset_v;
    float rotation;         // radians, anticlockwise about the image's top left corner
    float scale_u, scale_v; // both zero stand for both one
} kish_uv_transform;

// A material's use of a texture. Zero is the default of each field, and a null texture means no map.
typedef struct kish_map {
    kish_texture texture;
    kish_sampler sampler;
    uint32_t uv_set; // 0 or 1
    kish_uv_transform transform;
} kish_map;

// All three make mipmaps. `rgba` has 8 bits a channel and straight alpha, top row first.
KISH_API kish_texture kish_create_texture(kish_engine* engine, uint32_t width, uint32_t height, const void* rgba,
                                          kish_color_space color_space);
// PNG or JPEG. Until a texture has loaded, meshes whose material uses it are not drawn.
KISH_API kish_texture kish_start_loading_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                                 const kish_load_options* options);
KISH_API kish_texture kish_load_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                        const kish_load_options* options);
KISH_API kish_result kish_release_texture(kish_engine* engine, kish_texture texture);
