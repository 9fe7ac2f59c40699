// Drawing the one pixel under a point. Its frustum is so narrow that culling leaves next to nothing to draw.
#pragma once

#include "picking/screen_point.h"
#include "render/scene_pass.h"
#include "shadow/casters.h"

// A zeroed one is ready.
typedef struct IdPass {
    ScenePass pass;
    WGPUTexture images[3]; // the last is the depth
    WGPUTextureView views[3];
    Material* solids[2]; // one-sided and two-sided

    kish_engine* engine;
    const Scene* scene;
    kish_pick_options options;
    uint32_t version;
    uint64_t latest_shape; // of a material, as neighbours are nearly always alike
    CasterForm latest_form;
} IdPass;

// What pick_ids.wgsl writes. All zeros for a miss.
typedef struct Texels {
    kish_vec3 rest;
    float depth;
    uint32_t node, instance, vertex_and_side, normal;
} Texels;

// Submits the pass, and a copy of its Texels into `buffer`. The engine's buffers must be up to date.
kish_result kish_draw_ids(kish_engine* engine, IdPass* ids, const Scene* scene, const View* view,
                          const kish_pick_options* options, WGPUBuffer buffer);
void kish_free_id_pass(kish_engine* engine, IdPass* ids);

// `stamp` is a generation from just after they were drawn, which tells the mesh from a later node in its place.
kish_hit kish_read_ids(kish_engine* engine, const Texels* texels, const ScreenPoint* point, uint32_t stamp);
