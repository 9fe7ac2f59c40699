// Making one soft image of a shadow's depth maps: a kind's own shader reduces them, and a Gaussian blurs the result.
#pragma once

#include "shadow/maps.h"

typedef struct Softening {
    const Wgsl* reducer; // a whole module, which binds a vector of settings and then the depth maps
    uint32_t reduced_size, blurred_size;
    uint32_t kernel; // in texels of the blurred image
} Softening;

// The sizes stay the same for the life of the maps.
kish_result kish_soften_maps(kish_engine* engine, ShadowMaps* maps, const Softening* softening, f32x4 settings,
                             WGPUCommandEncoder encoder);
