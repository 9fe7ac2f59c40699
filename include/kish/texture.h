// Textures, and how materials sample them.
#pragma once

#include "load.h"
#include "math.h"

// Six square faces, in the order +X, -X, +Y, -Y, +Z, -Z. It is shared, as a texture is.
// clang-format off
typedef struct kish_cube_texture { uint64_t id; } kish_cube_texture;
// clang-format on

typedef enum kish_color_space {
    KISH_COLOR_SPACE_SRGB,   // colours: base colour and emissive maps
    KISH_COLOR_SPACE_LINEAR, // data: normals, roughness, occlusion
} kish_color_space;

// What coordinates beyond 0 to 1 read.
typedef enum kish_wrap { KISH_WRAP_REPEAT, KISH_WRAP_CLAMP, KISH_WRAP_MIRROR } kish_wrap;
// Between texels.
typedef enum kish_filter { KISH_FILTER_LINEAR, KISH_FILTER_NEAREST } kish_filter;
// Between levels. With none, only the first is read.
typedef enum kish_mip_filter { KISH_MIP_LINEAR, KISH_MIP_NEAREST, KISH_MIP_NONE } kish_mip_filter;

// Zero is the default of each field: repeating and trilinear, with 4x anisotropy.
typedef struct kish_sampler {
    kish_wrap wrap_u, wrap_v;
    kish_filter mag_filter, min_filter;
    kish_mip_filter mip_filter;
    uint32_t anisotropy; // 1 to 16, or 0 for 4 with mipmaps and 1 without; it applies while no filter is nearest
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
    uint32_t uv_set; // 0 to 3
    kish_uv_transform transform;
} kish_map;

// The families of block-compressed formats.
typedef enum kish_compression {
    KISH_COMPRESSION_NONE,
    KISH_COMPRESSION_BC,
    KISH_COMPRESSION_ETC2,
    KISH_COMPRESSION_ASTC
} kish_compression;

// As it lies on the GPU.
typedef struct kish_texture_info {
    uint32_t width, height; // in pixels
    uint32_t levels;
    kish_compression compression;
    uint64_t bytes; // in all levels
} kish_texture_info;

// All that are made or loaded here get mipmaps. `rgba` has 8 bits a channel and straight alpha, top row first.
KISH_API kish_texture kish_create_texture(kish_engine* engine, uint32_t width, uint32_t height, const void* rgba,
                                          kish_color_space color_space);
// One pixel, whose stored values are the colour's.
KISH_API kish_texture kish_create_solid_texture(kish_engine* engine, kish_color4 color, kish_color_space color_space);
// Replaces a rectangle of an uncompressed, 8-bit texture, and redraws its mipmaps.
KISH_API kish_result kish_update_texture(kish_engine* engine, kish_texture texture, uint32_t x, uint32_t y,
                                         uint32_t width, uint32_t height, const void* rgba);

// PNG, JPEG or WebP; texture_files.h has the other formats. Until a texture has loaded, meshes whose material uses it
// are not drawn.
KISH_API kish_texture kish_start_loading_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                                 const kish_load_options* options);
KISH_API kish_texture kish_load_texture(kish_engine* engine, const char* path, kish_color_space color_space,
                                        const kish_load_options* options);
// All zeros while it loads.
KISH_API kish_texture_info kish_get_texture_info(kish_engine* engine, kish_texture texture);
// It lasts while a material or a task uses it.
KISH_API kish_result kish_release_texture(kish_engine* engine, kish_texture texture);

// `rgba` holds the faces one after another, with colours as they are displayed.
KISH_API kish_cube_texture kish_create_cube_texture(kish_engine* engine, uint32_t size, const void* rgba);
// Six images. `path` is the +X face's, and the others have nx, py, ny, pz and nz for the last "px" in its file's name.
KISH_API kish_cube_texture kish_start_loading_cube_texture(kish_engine* engine, const char* path,
                                                           const kish_load_options* options);
KISH_API kish_cube_texture kish_load_cube_texture(kish_engine* engine, const char* path,
                                                  const kish_load_options* options);
// It lasts while a skybox or a material uses it.
KISH_API kish_result kish_release_cube_texture(kish_engine* engine, kish_cube_texture cube);

// What the device can do: the longest side of a texture, in pixels, and whether it samples a family of formats.
KISH_API uint32_t kish_get_texture_limit(kish_engine* engine);
KISH_API bool kish_supports_compression(kish_engine* engine, kish_compression compression);
