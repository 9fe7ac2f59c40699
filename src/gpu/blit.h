// Drawing one texture's levels into another's through a fragment shader.
#pragma once

#include "gpu/image.h"
#include "wgsl.h"

typedef struct Blit {
    const Wgsl* shader; // a whole module, like downsample.wgsl
    WGPUTexture source, destination;
    WGPUTextureFormat format; // the destination's
    uint32_t levels, layers;
    uint32_t level_shift; // each level is drawn from the source's level this much lower, so it starts here
} Blit;

kish_result kish_blit(kish_engine* engine, const Blit* blit);
