// Many objects' data in one mirrored buffer, so that drawing them needs no rebinding.
#pragma once

#include "base/sort.h"
#include "gpu/mirror.h"

// In bytes, and a multiple of 16 in both. A zeroed one is empty.
typedef struct Block {
    uint32_t offset, size;
} Block;

// Taking and returning a block cost constant time, amortised. Set the mirror's `usage` in a zeroed one.
typedef struct Heap {
    Mirror mirror;
    SortItems holes;      // offset as key, size as value
    uint32_t next_hole;   // those before it were too small, and wait for the next merge
    uint32_t fresh_bytes; // returned since the last merge
    uint32_t used_bytes, block_count;
} Heap;

// The block's content is not defined. Every block's address may move.
kish_result kish_take_block(kish_engine* engine, Heap* heap, uint64_t size, Block* block);
void kish_return_block(kish_engine* engine, Heap* heap, Block* block);
void kish_empty_heap(kish_engine* engine, Heap* heap);

static inline void* kish_touch_block(Heap* heap, Block block) {
    return kish_touch_mirror(&heap->mirror, block.offset, block.size);
}
