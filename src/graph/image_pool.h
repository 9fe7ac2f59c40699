// The images behind render targets. Targets whose uses do not overlap in a frame share one.
#pragma once

#include "gpu/image.h"

typedef struct PooledImage {
    ImageDef def;
    WGPUTexture image;
    WGPUTextureView view, srgb_view; // the second is there if the def has a view format
    uint64_t owner;                  // the object that keeps it from frame to frame, or 0
    uint32_t free_from;              // the first place in this frame's order at which it may be lent again
    uint32_t idle_frames;
} PooledImage;

typedef ARRAY(PooledImage) ImagePool;

// For the places from `first` to `last`, which calls ask for in rising order of `first`. With an `owner`, it is
// that object's alone, and replaces one that no longer fits. NULL on failure; valid until the next call.
const PooledImage* kish_lend_image(kish_engine* engine, ImagePool* pool, const ImageDef* def, uint64_t owner,
                                   uint32_t first, uint32_t last);
// After a frame's loans: frees the images that have lost their owner, or have had no loan in over `patience` frames.
void kish_sweep_pool(kish_engine* engine, ImagePool* pool, uint32_t patience);
void kish_free_pool(kish_engine* engine, ImagePool* pool);
