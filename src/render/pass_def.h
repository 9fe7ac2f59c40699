// What a pass over a scene sees, and how it differs from the plain picture.
#pragma once

#include "scene/material.h"
#include "scene/scene.h"
#include "shader/pipeline.h"

#include <kish/surface.h>

// Frame in mesh.wgsl starts with it.
typedef struct View {
    kish_mat4 view_projection, view, projection;
    kish_vec3 eye;
    kish_size size; // in pixels
} View;

// Any may be NULL. They get the def's `context`.
typedef struct PassHooks {
    // The material to draw a mesh with, or NULL to leave it out. Shaders still read the parameters of its own.
    Material* (*choose_material)(void* context, uint32_t node, Material* own);
    // Adds the pass's own parameters and bindings to group 0, every frame.
    void (*describe_scene)(Recipe* recipe, void* context);
    // Follows each material's description, and may change its layer.
    void (*describe_mesh)(Recipe* recipe, void* context);
} PassHooks;

typedef struct PassDef {
    const Scene* scene;
    View view;
    const Wgsl* output;     // see Recipe
    bool bare;              // shaders get no lights and none of the scene's features
    bool fades;             // although it is bare, meshes keep their own opacity
    bool behind_glass;      // this is the picture that glass refracts, so it has none itself
    bool has_earlier_depth; // it is drawn among what other passes left
    bool single_sampled;    // its target has no MSAA, whatever the engine's setting

    PassHooks hooks;
    void* context;
    uint32_t version; // raise it when the hooks would answer otherwise
} PassDef;

// A clear colour for a pass whose output is linear_output.wgsl.
kish_color4 kish_to_linear(kish_color4 srgb);
// Through a camera that exists, in the proportions of `size`.
View kish_view_through(kish_engine* engine, kish_node camera, kish_size size);
