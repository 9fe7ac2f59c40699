// Bringing bytes back from the GPU: at once, or some frames later without waiting.
#pragma once

#include "gpu/gpu.h"
#include "platform/mapping.h"

// Copies level 0 into `out`, tightly packed with the top row first. It blocks.
kish_result kish_read_image(kish_engine* engine, WGPUTexture image, uint32_t texel_size, void* out, size_t capacity);

// A zeroed one is idle. It must not move while it is busy.
typedef struct Readback {
    WGPUBuffer buffer;
    uint32_t size;
    bool busy;
    MapStatus status;
} Readback;

// Makes an idle one busy. Encode a copy of `size` bytes, a multiple of 4, into the buffer. NULL on failure.
WGPUBuffer kish_begin_readback(kish_engine* engine, Readback* readback, uint32_t size);
// Once that copy has been submitted, call this until it is MAP_DONE, which fills `out`, or MAP_BROKEN. The readback
// is then idle again.
MapStatus kish_poll_readback(kish_engine* engine, Readback* readback, void* out);
void kish_free_readback(Readback* readback);
