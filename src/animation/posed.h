// A mesh as its skin, morph targets or baked frames now have it, for work on the CPU.
#pragma once

#include "animation/deformer.h"

// Around it: in the world if the node is NODE_SKINNED, and else in its own space. Both this and its box in the world
// are then up to date, if the world matrices are.
Box kish_posed_box(kish_engine* engine, uint32_t node);

// From that space.
static inline const Affine* kish_posed_to_world(const Nodes* nodes, uint32_t node) {
    return &kish_worlds(nodes)[nodes->links.items[node].flags & NODE_SKINNED ? 0 : node];
}

// What puts its vertices there, as its shader does. It holds until the engine's `data` changes.
typedef struct Posing {
    const f32x4* data;
    const float* vertices;
    uint32_t stride;
    AttributeSet attributes, morphing;
    i32x4 morphs;        // as in morph.wgsl
    uint32_t influences; // this and the next are places in `data`
    uint32_t matrices[2];
    uint32_t set_count;
    float blend; // towards the second set of matrices
    bool has_matrices;
    uint64_t version; // differs for each pose
} Posing;

// For any mesh. If it has a deformer, kish_posed_box or its `update_box` must have brought that up to date.
Posing kish_posing_of(kish_engine* engine, uint32_t node);
// Of an attribute that the geometry has, in the space of kish_posed_box. A position's fourth lane is 1.
f32x4 kish_pose_attribute(const Posing* posing, uint32_t vertex, Attribute attribute);
// The same at a point of a triangle; zero if the geometry lacks the attribute.
f32x4 kish_pose_between(const Posing* posing, const uint32_t corners[3], const float weights[3], Attribute attribute);
