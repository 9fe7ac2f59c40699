// One ray on its way through a scene: its meshes, their instances, and their triangles.
#pragma once

#include "picking/bvh.h"
#include "scene/geometry.h"

#include <kish/picking.h>

typedef struct Cast {
    kish_engine* engine;
    kish_pick_options options;
    Ray ray; // in the world, with a unit direction
    kish_result result;

    // The nearest so far. Its distance starts as the ray's length, and its point, normal and UV are left for the end.
    kish_hit hit;
    Affine to_world; // from the posed vertices that were hit
} Cast;

// Tests a mesh, or each of its instances.
void kish_cast_at_mesh(Cast* cast, uint32_t node);
// Tests one copy of its triangles. `to_world` starts from the space of kish_posed_box.
void kish_cast_at_triangles(Cast* cast, uint32_t node, const Affine* to_world, int32_t instance);
// Fills in the rest of a hit.
void kish_finish_cast(Cast* cast);

// Whether a mesh is shown in the scene of that tag, other than as its backdrop.
static inline bool kish_is_candidate(const Nodes* nodes, uint32_t node, uint32_t scene, bool includes_hidden) {
    uint32_t barring = NODE_BACKDROP | (includes_hidden ? 0 : NODE_UNSEEN);
    return (nodes->links.items[node].flags & (NODE_MESH | barring)) == NODE_MESH &&
           nodes->contents.items[node].scene == scene;
}

// The flag is read here, not where candidates are listed, as programs often clear it around a single ray.
static inline bool kish_may_pick(kish_engine* engine, const kish_pick_options* options, uint32_t node) {
    if (engine->nodes.links.items[node].flags & NODE_UNPICKABLE) return false;
    return !options->filter || options->filter(engine, kish_handle_of(&engine->nodes, node), options->user);
}
