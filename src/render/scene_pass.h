// One render pass over a scene. Each stage of its work is redone only if what it rests on has changed.
#pragma once

#include "render/draw_commands.h"

// A zeroed one is ready.
typedef struct ScenePass {
    Mirror uniforms;
    Lighting lighting;
    DrawList list;
    DrawCommands commands;

    // What the lighting, the list and the culling were last worked out from.
    uint32_t layout_version;
    uint64_t list_key, cull_key;
} ScenePass;

typedef struct PassTarget {
    WGPUTextureView color, multisampled, depth; // the last two have the engine's sample count; the second may be NULL
    WGPUTextureFormat format;
    kish_color4 clear_color;
    const Wgsl* output; // see Recipe
} PassTarget;

// Through the scene's camera, in the proportions of its surface. It clears the target even if it fails.
kish_result kish_draw_scene(kish_engine* engine, ScenePass* pass, const Scene* scene, const PassTarget* target,
                            WGPUCommandEncoder encoder);
void kish_free_scene_pass(kish_engine* engine, ScenePass* pass);
