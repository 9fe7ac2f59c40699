// Anchors and the floating origin. World matrices stay floats and count from the origin, so all that draws, culls and
// picks works on them as it is. Doubles are used only to work them out, and only for the nodes that need it.
#pragma once

#include "math/precise.h"
#include "scene/attachment.h"
#include "scene/precision.h"

#include <kish/large_world.h>

typedef struct Anchor {
    Attachment attachment;
    kish_dvec3 position;
    kish_dquat rotation;
} Anchor;

extern const AttachmentType kish_anchor_type;

// NULL if it has none.
static inline Anchor* kish_anchor_of(const Nodes* nodes, uint32_t node) {
    Attachment* each = nodes->contents.items[node].attachments;
    while (each && kish_type_of(each) != &kish_anchor_type) each = each->next;
    return (Anchor*)each;
}

// Refuses what is not finite, or so large that a float could not hold a distance from it. `what` is through KISH_TEXT.
kish_result kish_check_doubles(kish_engine* engine, const void* doubles, size_t size, const char* what);
// Hands the core its Precision, unless it has it.
kish_result kish_open_large_world(kish_engine* engine);

// From the world's zero. It reads only local transforms and anchors, so it is always up to date.
PreciseAffine kish_precise_world(const Nodes* nodes, uint32_t node);

// These three are Precision's.
void kish_walk_precisely(void* context, uint32_t begin, uint32_t end);
kish_result kish_set_parent_precisely(kish_engine* engine, uint32_t node, uint32_t parent);
bool kish_step_anchor(kish_engine* engine, uint32_t node, kish_vec3 step);
