// What takes over parts of placing nodes once an engine has anchors or a floating origin.
#pragma once

#include "base/jobs.h"
#include "scene/engine.h"

#include <stdatomic.h>

// The context of a walk over the dirty subtrees. Its items are their roots, at the start of the dirty list.
typedef struct TransformWalk {
    const Nodes* nodes;
    atomic_bool layout_changed;
} TransformWalk;

typedef struct Precision {
    RangeFn walk;
    // Moves the origin to the camera, if that has gone far enough.
    void (*follow)(kish_engine* engine);
    // kish_set_parent, once both handles have passed.
    kish_result (*set_parent)(kish_engine* engine, uint32_t node, uint32_t parent);
    kish_result (*set_anchor)(kish_engine* engine, kish_node node, kish_dvec3 position);
    // False if the node has no anchor.
    bool (*move_anchor)(kish_engine* engine, uint32_t node, kish_vec3 step);
} Precision;

// Stores a node's new world matrix and what follows from it, and gives the flags that changed.
static inline uint32_t kish_place_node(const Nodes* nodes, Node* links, uint32_t node, const Affine* world) {
    Node* link = &links[node];
    kish_worlds(nodes)[node] = *world;
    uint32_t flags = (link->flags & NODE_OWN_FLAGS) | (links[link->parent].flags & NODE_UNSEEN);
    if (flags & NODE_HIDDEN) flags |= NODE_UNSEEN;
    if (flags & NODE_MESH) {
        nodes->boxes.items[node] = kish_transform_box(world, &nodes->contents.items[node].box);
        if (flags & NODE_SKINNED ? link->flags & NODE_MIRRORED : kish_is_mirroring(world)) flags |= NODE_MIRRORED;
    }
    uint32_t changed = flags ^ link->flags;
    link->flags = flags | nodes->version << NODE_VERSION_SHIFT;
    return changed;
}

static inline void kish_end_walk(TransformWalk* walk, uint32_t changed_flags) {
    if (changed_flags & (NODE_UNSEEN | NODE_MIRRORED)) walk->layout_changed = true;
}

// For a control: a step in the space of the node's own transform goes to its anchor, where no distance rounds it away.
// False if it has none.
static inline bool kish_move_anchor(kish_engine* engine, kish_node node, kish_vec3 step) {
    const Precision* precision = engine->nodes.precision;
    return precision && precision->move_anchor(engine, (uint32_t)node.id, step);
}
