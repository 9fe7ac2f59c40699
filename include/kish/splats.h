// Gaussian splats. A cloud of them is a mesh node: move, parent, clone, hide, fade, pick and destroy it as any other.
#pragma once

#include "gltf.h"
#include "math.h"

// In one cloud, and in all that are shown at once. A device with small buffers takes fewer.
enum { KISH_MAX_SPLATS = 1 << 25 };

// A row of a .splat file.
typedef struct kish_splat {
    kish_vec3 position;
    kish_vec3 scale;     // the standard deviations along its own axes
    uint8_t color[4];    // red, green and blue as displayed, and the opacity
    uint8_t rotation[4]; // a quaternion's w, x, y and z, with 0 for -1 and 255 for 1
} kish_splat;

// Zero is the default of each field.
typedef struct kish_splat_data {
    uint32_t count;
    const kish_splat* splats;
    uint32_t degree; // of the spherical harmonics, from 0 to 3
    // For each splat, 3, 8 or 15 coefficients of red, green and blue, from -1 to 1. Degree 0 needs none.
    const float* harmonics;
    bool antialiased; // they were trained with Mip-Splatting's filter, which fades the smallest
} kish_splat_data;

typedef struct kish_splat_info {
    uint32_t count, degree;
    const kish_splat* splats; // borrowed until they are replaced, or their last cloud ends
} kish_splat_info;

// All three copy what they are given. A cloud's clones share its splats, and so follow these changes.
KISH_API kish_node kish_create_splats(kish_engine* engine, const kish_splat_data* data);
KISH_API kish_result kish_set_splats(kish_engine* engine, kish_node cloud, const kish_splat_data* data);
// Replaces `count` of them from `first` on, and keeps their harmonics. The cloud's bounds only grow by this.
KISH_API kish_result kish_update_splats(kish_engine* engine, kish_node cloud, uint32_t first, uint32_t count,
                                        const kish_splat* splats);

// All zeros, with no error, for a node that is no cloud.
KISH_API kish_splat_info kish_get_splat_info(kish_engine* engine, kish_node node);

// A .ply (compressed too), .spz, .sog or .splat file, or a SOG folder's meta.json. The cloud is the one child of the
// asset's root, and its scaling turns the format's axes into the scene's.
KISH_API kish_asset kish_start_loading_splats(kish_engine* engine, const char* path, const kish_load_options* options);
KISH_API kish_asset kish_load_splats(kish_engine* engine, const char* path, const kish_load_options* options);

// KHR_gaussian_splatting, for kish_load_gltf_with().
KISH_API const kish_gltf_feature* kish_gltf_gaussian_splatting(void);
