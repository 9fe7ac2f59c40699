// What all materials share. A kind of material is a def and a function that turns one into a recipe.
#pragma once

#include "scene/engine.h"
#include "shader/recipe.h"

typedef struct MaterialKind {
    const void* defaults; // a def, which starts with a kish_cookie
    uint32_t def_size;
    void (*describe)(Recipe* recipe, const void* def);
    // This many floats after the cookie are the first parameters, as they are, and decide nothing else.
    uint32_t plain_count;
} MaterialKind;

// The first field of each optional part of a material, which its kind makes sense of. The material frees them.
typedef struct MaterialLayer {
    struct MaterialLayer* next;
} MaterialLayer;

// The first field of what a material of any kind may be given, such as a plug-in. Its `finish` releases `next`.
typedef struct MaterialAddition {
    Object object;
    struct MaterialAddition* next;
    void (*describe)(Recipe* recipe, const struct MaterialAddition* addition); // after the material's kind
} MaterialAddition;

// How a material draws one sort of mesh. Without a pipeline, it does not.
typedef struct DrawState {
    WGPURenderPipeline pipeline;
    WGPUBindGroup group;
    uint64_t sort_key;
    uint64_t made_for; // a pass's stamp, and a sort of mesh
    uint8_t traits;    // see render/draw_state.h
} DrawState;

typedef struct Material {
    Object object;
    const MaterialKind* kind;
    Block params;   // in the engine's `data`
    uint64_t shape; // a hash of all but the parameters
    MaterialLayer* layers;
    MaterialAddition* additions;
    Object* held[MAX_HELD]; // its textures and the like

    DrawState states[2]; // those that a draw list last worked out, for meshes without and with a Fading

    uint64_t def[];
} Material;

extern const ObjectType kish_material_type;

// Continues a recipe with the material, as if it had this def.
void kish_describe_material(Recipe* recipe, const Material* material, const void* def);
// Takes on `def`, which may be its own, and its layers as they now are. On failure nothing changes.
kish_result kish_update_material(kish_engine* engine, Material* material, const void* def);
// NULL, with the error recorded, for a bad handle or a material of another kind.
Material* kish_resolve_material(kish_engine* engine, const MaterialKind* kind, kish_material handle);

// A NULL def means the kind's defaults, and the getter gives those on failure.
kish_material kish_create_material(kish_engine* engine, const MaterialKind* kind, const void* def);
kish_result kish_set_material_def(kish_engine* engine, const MaterialKind* kind, kish_material handle, const void* def);
const void* kish_get_material_def(kish_engine* engine, const MaterialKind* kind, kish_material handle);
