// A layer in a scene: a mesh of a few quads, which a repeater draws until each sprite has had one.
#pragma once

#include "animation/roster.h"
#include "scene/repeater.h"
#include "sprite/layer.h"

// The start of a mesh's `draw` buffer. It matches SpriteDraw in sprite_mesh.wgsl, and the sorted order follows it.
typedef struct SpriteDraw {
    uint32_t index_count, instance_count, first_index, first_vertex, first_instance;
    uint32_t node;
    uint32_t is_sorted;
    float density;
    kish_vec3 axis;
    uint32_t sprite_count;
} SpriteDraw;

// The order for one of a frame's passes. All are uploaded before any pass runs, so each has a buffer of its own.
typedef struct PassOrder {
    Mirror indices;
    uint64_t made_for;
} PassOrder;

typedef struct SpriteMesh SpriteMesh;

// What billboards and sprites in the depth buffer do differently.
typedef struct Placing {
    void (*describe)(Recipe* recipe, const Repeater* repeater);
    kish_result (*prepare)(kish_engine* engine, const struct DrawItem* item, const struct ScenePass* pass);
    // The box in the mesh's own space, once its layer has changed; may be NULL.
    Box (*measure)(const kish_engine* engine, SpriteMesh* mesh);
} Placing;

struct SpriteMesh {
    Repeater repeater;
    Membership membership;
    const Placing* placing;
    uint32_t node; // which outlasts the attachment's
    SpriteLayer* layer;
    kish_billboard_def def;

    Mirror draw;
    ARRAY(PassOrder) orders;
    uint32_t sorted_passes; // in this frame

    uint32_t seen_version, seen_looks; // the layer's, when it was last measured
    float reach;                       // how far any sprite goes from its position
};

// Null on failure.
kish_node kish_create_sprite_mesh(kish_engine* engine, kish_sprite_layer handle, const Placing* placing,
                                  const kish_billboard_def* def);
// For a `describe`: adds a fragment that needs sprite_mesh.wgsl.
void kish_use_sprite_mesh(Recipe* recipe, const SpriteMesh* mesh, const Wgsl* placing);

static inline SpriteDraw* kish_draw_of(const SpriteMesh* mesh) {
    return (SpriteDraw*)mesh->draw.bytes.items;
}
