// Baked animation: the matrices of all parts of a model, for each frame of each clip, in the engine's `data`.
#pragma once

#include "animation/deformer.h"

// A mesh of the model. Without influences it is rigid, and has one matrix.
typedef struct BakedPart {
    Geometry* geometry;
    struct Material* material;
    Influences* influences;
    MorphTargets* targets;
    MorphWeights* weights;
    uint32_t first_matrix; // within a frame
    bool mirrored;         // its node mirrors X, so that its faces turn the right way, and its matrices undo that
    Box box;               // around all its frames
} BakedPart;

typedef struct BakedClip {
    uint32_t first_frame, frame_count;
    float duration;
} BakedClip;

// The block has the clock, as a word, and then the frames.
typedef struct Baked {
    Object object;
    Block block;
    uint32_t frame_matrices;
    double seconds;
    ARRAY(BakedPart) parts;
    ARRAY(BakedClip) clips;
} Baked;

extern const ObjectType kish_baked_type;

// The vectors of an instance's record, which baked.wgsl explains.
enum { RECORD_PART, RECORD_MORPH, RECORD_FIRST_CLIP, RECORD_SECOND_CLIP, RECORD_BLEND, RECORD_VECTORS };

// Sets the clock going. False on failure.
bool kish_start_baked_clock(kish_engine* engine, Baked* baked);
