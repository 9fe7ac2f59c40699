// A shadow's images on the GPU, and drawing those that are out of date.
#pragma once

#include "render/scene_pass.h"
#include "shadow/scene_shadows.h"
#include "shadow/shadow.h"

typedef struct MapLayer {
    ScenePass pass;
    WGPUTextureView view;
    uint64_t input_key;   // of all that might change it
    uint64_t content_key; // of what it shows
} MapLayer;

// A pass over a whole image, from the one before.
typedef struct MapFilter {
    Mirror uniforms;
    WGPURenderPipeline pipeline; // borrowed
    WGPUBindGroup group;
    WGPUTextureView target;
} MapFilter;

enum { FILTER_COUNT = 3 };

typedef struct ShadowMaps {
    Mirror uniforms;
    WGPUTextureView depths; // of all layers
    MapLayer layers[MAX_CASCADES];
    MapFilter filters[FILTER_COUNT]; // if the kind has them
    uint64_t camera_key;
    uint64_t filter_key; // of what they were last run on
} ShadowMaps;

// Those for the pass's camera, up to date. `light` is the light's place in the pass's lighting. NULL on failure.
const ShadowMaps* kish_update_shadow_maps(kish_engine* engine, const Shadows* shadows, Shadow* shadow,
                                          const ScenePass* pass, uint32_t light);
void kish_destroy_shadow_maps(kish_engine* engine, ShadowMaps* maps);
