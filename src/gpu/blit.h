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

// Borrowed from the cache, with an automatic layout; NULL on failure.
WGPURenderPipeline kish_get_blit_pipeline(kish_engine* engine, const Wgsl* shader, WGPUTextureFormat format);
// One pass, for those who keep their bind groups and views.
void kish_encode_blit(WGPUCommandEncoder encoder, WGPURenderPipeline pipeline, WGPUBindGroup source,
                      WGPUTextureView target);

kish_result kish_blit(kish_engine* engine, const Blit* blit);
