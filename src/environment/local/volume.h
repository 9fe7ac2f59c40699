// Boxes and spheres, as the shaders of local environments take them.
#pragma once

#include "math/simd.h"

#include <kish/local_environment.h>

// This matches the struct in volume.wgsl.
typedef struct Volume {
    kish_vec3 center;
    float shape; // a kish_volume_shape
    kish_vec3 half_size;
    float cosine;
    kish_vec3 offset; // what its user adds: of a capture point, or of a core
    float sine;
} Volume;

// Checks the volume, which `what` names, through KISH_TEXT.
kish_result kish_pack_volume(kish_engine* engine, const kish_volume* volume, kish_vec3 offset, const char* what,
                             Volume* packed);
// From its centre, along its own axes.
f32x4 kish_into_volume(const Volume* volume, f32x4 point);
