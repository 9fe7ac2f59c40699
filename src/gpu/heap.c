#include "gpu/heap.h"

#include "base/error.h"
#include "base/memory.h"

static kish_result merge_holes(kish_engine* engine, Heap* heap) {
    if (!kish_sort(engine, &heap->holes)) return kish_failure(engine);
    SortItem* holes = heap->holes.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < heap->holes.count; i++) {
        if (count && holes[count - 1].key + holes[count - 1].value == holes[i].key) {
            holes[count - 1].value += holes[i].value;
        } else if (holes[i].value) {
            holes[count++] = holes[i];
        }
    }
    if (count && holes[count - 1].key + holes[count - 1].value == heap->mirror.bytes.count) {
        heap->mirror.bytes.count = (uint32_t)holes[--count].key;
    }
    heap->holes.count = count;
    heap->next_hole = heap->fresh_bytes = 0;
    return KISH_OK;
}

kish_result kish_take_block(kish_engine* engine, Heap* heap, uint64_t size, Block* block) {
    size = (size + 15) & ~(uint64_t)15;
    if (heap->fresh_bytes > heap->mirror.bytes.count / 8) KISH_TRY(merge_holes(engine, heap));
    // With room for each block's hole, returning one cannot fail.
    if (!KISH_RESERVE(engine, heap->holes, heap->holes.count + heap->block_count + 1)) return kish_failure(engine);
    while (heap->next_hole < heap->holes.count && heap->holes.items[heap->next_hole].value < size) heap->next_hole++;

    uint32_t offset = heap->mirror.bytes.count;
    if (heap->next_hole < heap->holes.count) {
        SortItem* hole = &heap->holes.items[heap->next_hole];
        offset = (uint32_t)hole->key;
        hole->key += size;
        hole->value -= (uint32_t)size;
    } else if (!kish_resize_mirror(engine, &heap->mirror, offset + size)) {
        return kish_failure(engine);
    }
    *block = (Block){offset, (uint32_t)size};
    heap->used_bytes += block->size;
    heap->block_count += size != 0;
    return KISH_OK;
}

void kish_return_block(kish_engine* engine, Heap* heap, Block* block) {
    if (!block->size) return;
    heap->used_bytes -= block->size;
    heap->fresh_bytes += block->size;
    heap->block_count--;
    heap->holes.items[heap->holes.count++] = (SortItem){block->offset, block->size};
    if (!heap->used_bytes) kish_empty_heap(engine, heap);
    *block = (Block){0};
}

void kish_empty_heap(kish_engine* engine, Heap* heap) {
    kish_free_mirror(engine, &heap->mirror);
    kish_free(engine, heap->holes.items);
    *heap = (Heap){.mirror = heap->mirror};
}
