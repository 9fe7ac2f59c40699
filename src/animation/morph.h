// Morph targets, which belong to a geometry, and their weights, which belong to a node.
#pragma once

#include "scene/attachment.h"
#include "scene/geometry.h"

enum { MAX_MORPH_TARGETS = 1 << 16, MORPH_PAGE_VERTICES = 32 };

// The block starts with a table of words for each target: where each of its pages is, or 0 if no vertex of that page
// moves. So sparse targets take little room. A page has a vector for each attribute of each of its vertices.
typedef struct MorphTargets {
    Object object;
    Block block;
    AttributeSet attributes;
    uint32_t count, page_count;
    Box reach[]; // around each target's offsets of positions; the centres are directions
} MorphTargets;

// Writes a target's offsets of one attribute, `stride` floats apart, over zeros.
typedef kish_result (*OffsetReader)(void* context, uint32_t target, Attribute attribute, float* out, uint32_t stride);

// NULL on failure. If the offsets are at fault it records nothing, and sets `flaw` for the caller's error.
MorphTargets* kish_create_morph_targets(kish_engine* engine, const Geometry* geometry, AttributeSet attributes,
                                        uint32_t count, OffsetReader read, void* context, const char** flaw);

typedef struct MorphNames {
    Object object;
    uint32_t count;
    char* names[]; // each may be NULL
} MorphNames;

// The block has the count of weights that are not zero, and then a vector for each: the weight and its target.
typedef struct MorphWeights {
    Attachment attachment;
    MorphNames* names;
    Block block;
    bool listed; // the block is up to date
    uint32_t version, count;
    float values[];
} MorphWeights;

extern const AttachmentType kish_morph_weights_type;

// Each gives NULL on failure. The names start as NULL, and the weights, one for each name, as zero.
MorphNames* kish_create_morph_names(kish_engine* engine, uint32_t count);
MorphWeights* kish_attach_morph_weights(kish_engine* engine, uint32_t node, MorphNames* names);
// Those that the node does not have are passed over.
void kish_write_morph_weights(kish_engine* engine, uint32_t node, const float* values, uint32_t first, uint32_t count);
// Brings the block up to date, once for any number of writes. It takes NULL.
void kish_list_morph_weights(kish_engine* engine, MorphWeights* weights);

// For a mesh that morphs: its part of the shader, and the second vector of its record.
void kish_use_morph_targets(struct Recipe* recipe, const MorphTargets* targets);
f32x4 kish_morph_record(const MorphTargets* targets, const MorphWeights* weights);
// Around the offsets that its vertices now have. It takes NULL for both.
Box kish_morph_reach(const MorphTargets* targets, const MorphWeights* weights);

// Around vertices that lie in `box` before they morph.
static inline Box kish_add_reach(const Box* box, const Box* reach) {
    return (Box){box->center + reach->center, box->extent + reach->extent};
}
