// One render pass over a scene. Each stage of its work is redone only if what it rests on has changed.
#pragma once

#include "render/draw_commands.h"
#include "render/frame_uniforms.h"

// The first field of what a scene's feature keeps for one pass, such as lights binned for its view.
typedef struct PassState {
    Object object;
    struct PassState* next;
    bool wanted;
} PassState;

// A zeroed one is ready.
typedef struct ScenePass {
    Mirror uniforms;
    Lighting lighting;
    DrawList list;
    DrawCommands commands;
    PassState* states;
    bool drawable; // the commands are right for this frame, which they can be although some mesh or light failed

    // While it is being prepared. A feature's `describe` may encode there what the pass needs done first.
    const PassDef* def;
    WGPUCommandEncoder encoder;

    // What the lighting, the list and the culling were last worked out from.
    uint32_t layout_version, roster;
    uint64_t state_key, cull_key;
    uint32_t stamp; // of the states that go with `state_key`
} ScenePass;

// Brings the uniforms, the list, the culling and the commands up to date, outside any render pass.
kish_result kish_prepare_scene_pass(kish_engine* engine, ScenePass* pass, const PassDef* def,
                                    const TargetFormats* formats, WGPUCommandEncoder encoder);
// Draws what was prepared, into a render pass with those formats. Do so before another pass is prepared, as they share
// the lists of culled instances.
void kish_encode_scene_pass(kish_engine* engine, const ScenePass* pass, WGPURenderPassEncoder encoder);
// Both, in a render pass of its own. It clears the target even if it fails, and does only that for a NULL `def`.
kish_result kish_draw_scene(kish_engine* engine, ScenePass* pass, const PassDef* def, const PassTarget* target,
                            WGPUCommandEncoder encoder);
void kish_free_scene_pass(kish_engine* engine, ScenePass* pass);

// For a feature's `describe` or a repeater's `prepare`: its state in the recipe's pass, zeroed at first. It ends with
// the first frame in which nobody asks for it. NULL, failing the recipe, if it cannot be made.
void* kish_get_pass_state(Recipe* recipe, const ObjectType* type, size_t size);
