// A bounding volume hierarchy over anything that has boxes: triangles, instances or meshes.
#pragma once

#include "base/object.h"
#include "picking/ray.h"

// Four children side by side. One with a count is a leaf, of that many in `order` from `first` on.
typedef struct BvhNode {
    f32x4 min[3], max[3];
    uint32_t first[4]; // for a branch, its index; 0 if there is no child either
    uint8_t count[4];
    uint32_t place; // in its parent: four times that one's index, plus which child it is
} BvhNode;

typedef struct Bvh {
    Object object;
    ARRAY(BvhNode) nodes; // parents first
    ARRAY(uint32_t) order;
    ARRAY(uint32_t) places; // of each item's leaf, once one has been refitted alone
    uint32_t refits;        // of single items, since the whole was fitted
    float built_cost;
    uint64_t version; // of the items when it was last asked about them
    uint64_t tests;   // made without it since that changed
    bool is_fitted;
} Bvh;

typedef struct BvhItems {
    uint32_t count;
    uint64_t version;                                       // differs whenever their boxes do
    BoxSpan (*span_of)(const void* context, uint32_t item); // any thread may call it
    const void* context;
} BvhItems;

// Call it once for each ray. `kept` starts as NULL, and its owner releases it. `ready` is NULL if the caller should
// search by itself, and tell kish_charge_bvh how many tests that took. A hierarchy is fitted only once those have cost
// about as much as it will, so things that are few, or that change after a few rays, never get one.
kish_result kish_prepare_bvh(kish_engine* engine, Object** kept, const BvhItems* items, const Bvh** ready);
// It takes NULL.
void kish_charge_bvh(Object* kept, uint32_t tests);
// Call it for an item whose box has changed although the items' version has not. It takes NULL.
void kish_refit_item(kish_engine* engine, Object* kept, const BvhItems* items, uint32_t item);

// Visits the items whose boxes the ray may enter within `*limit`, nearer ones first. A visit may lower that limit.
void kish_walk_bvh(const Bvh* bvh, const Ray* ray, const float* limit, void (*visit)(void* context, uint32_t item),
                   void* context);
