// Outlines as glyph.wgsl reads them, in the engine's `data`. Each is cut into bands along both axes, so that a pixel's
// rays meet only the few curves of its own two.
//
// Its vectors: the box; for each band the first vector and the count of its row's curves, then of its column's; and
// two for each of those curves. A column's have X and Y swapped.
#pragma once

#include "scene/engine.h"

// A quadratic Bézier curve.
typedef struct Curve {
    float x[3], y[3];
} Curve;

typedef ARRAY(Curve) Curves;

// `unit` scales it to ems. An outline with no area takes no block. The curves are left in no useful state.
kish_result kish_store_outline(kish_engine* engine, Curve* curves, uint32_t count, float unit, Block* block);

// A block's place among the vectors, as a float whose bits every GPU passes on unchanged. It is never 0.
static inline float kish_pointer_to(Block block) {
    union {
        uint32_t bits;
        float value;
    } word = {block.offset / sizeof(f32x4) | 1U << 30};
    return word.value;
}

static inline const f32x4* kish_vectors_of(const kish_engine* engine, Block block) {
    return (const f32x4*)(engine->data.mirror.bytes.items + block.offset);
}
