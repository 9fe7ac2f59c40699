// Bytes kept both here and in a GPU buffer. Changes are noted by the page and uploaded in a few writes.
#pragma once

#include "gpu/gpu.h"

enum { MIRROR_PAGE_SIZE = 4096 };

// Set `usage` in a zeroed one.
typedef struct Mirror {
    ARRAY(uint8_t) bytes;
    ARRAY(bool) changed_pages;
    bool changed;
    bool only_touched; // only bytes that were touched matter, so growing neither zeroes nor uploads any others
    uint32_t version;  // counts the flushes that had changes
    uint32_t usage;    // WGPUBufferUsage
    uint32_t buffer_size, device_number;
    WGPUBuffer buffer; // NULL until the first flush, and replaced by one that grows it or finds a new device
} Mirror;

// `size` is a multiple of 4. New bytes are zeroed, unless `only_touched`, and the bytes may move.
bool kish_resize_mirror(kish_engine* engine, Mirror* mirror, uint64_t size);
kish_result kish_flush_mirror(kish_engine* engine, Mirror* mirror);
void kish_free_mirror(kish_engine* engine, Mirror* mirror);

// Notes that these bytes are changing, and gives their address.
static inline void* kish_touch_mirror(Mirror* mirror, size_t offset, size_t size) {
    for (size_t page = offset / MIRROR_PAGE_SIZE; page * MIRROR_PAGE_SIZE < offset + size; page++) {
        mirror->changed_pages.items[page] = true;
    }
    mirror->changed = true;
    return mirror->bytes.items + offset;
}
