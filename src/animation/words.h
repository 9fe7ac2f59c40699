// Whole numbers in the engine's `data`, which shaders see as floats. words.wgsl reads them.
#pragma once

#include "math/simd.h"
#include "scene/engine.h"

// A word is the low 29 bits. The mark keeps it from being a subnormal float, which a GPU may read as zero.
enum { WORD_BITS = 29, WORD_MASK = (1 << WORD_BITS) - 1, WORD_MARK = 1 << 30 };

static inline f32x4 kish_words(uint32_t x, uint32_t y, uint32_t z, uint32_t w) {
    return (f32x4)(((i32x4){(int32_t)x, (int32_t)y, (int32_t)z, (int32_t)w} & WORD_MASK) | WORD_MARK);
}

// A block's index in `data`.
static inline uint32_t kish_vector_at(Block block) {
    return block.offset / sizeof(f32x4);
}

// It moves when the heap grows. After writing, touch the block on the engine's thread.
static inline void* kish_data_of(const kish_engine* engine, Block block) {
    return engine->data.mirror.bytes.items + block.offset;
}

// Tells a mesh's shader where its attachment's record is.
static inline void kish_point_to_record(kish_engine* engine, uint32_t node, Block record) {
    NodeInfo* info = kish_touch_mirror(&engine->nodes.infos, node * sizeof *info, sizeof *info);
    info->attachment_at = kish_vector_at(record);
}
