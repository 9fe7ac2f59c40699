// What joins a mesh to its skin and morph targets: their part of its shader, and its box.
#pragma once

#include "animation/morph.h"
#include "animation/skin.h"

// The block has two vectors of words, which words.wgsl and morph.wgsl explain. Either pair may be NULL.
typedef struct Deformer {
    Attachment attachment;
    Membership membership;
    Block block;
    Influences* influences;
    Skeleton* skeleton;
    MorphTargets* targets;
    MorphWeights* weights;
    uint32_t seen, pose; // the nodes' version, and the sum of the skeleton's and the weights', as of the box
} Deformer;

extern const AttachmentType kish_deformer_type;

// The bits of an attachment's variant: the count of sets of influences, the attributes that morph, and baking.
enum { VARIANT_MORPH_SHIFT = 5, VARIANT_BAKED = 1 << 15 };

// 0, with the error recorded, unless it is a mesh that nothing else deforms.
uint32_t kish_resolve_deformable(kish_engine* engine, kish_node mesh);

// Each takes references, and on failure changes nothing.
bool kish_skin_mesh(kish_engine* engine, uint32_t mesh, Influences* influences, Skeleton* skeleton);
bool kish_morph_mesh(kish_engine* engine, uint32_t mesh, MorphTargets* targets, MorphWeights* weights);
