#include "graph/image_pool.h"

#include "base/memory.h"
#include "base/object.h"

#include <string.h>

static void release_image(kish_engine* engine, const PooledImage* pooled) {
    if (pooled->srgb_view) wgpuTextureViewRelease(pooled->srgb_view);
    wgpuTextureViewRelease(pooled->view);
    wgpuTextureRelease(pooled->image);
    if (pooled->def.usage & WGPUTextureUsage_TextureBinding) kish_forget_bindings(engine);
}

static PooledImage* add_image(kish_engine* engine, ImagePool* pool, const ImageDef* def, uint64_t owner) {
    WGPUTexture image = KISH_RESERVE(engine, *pool, pool->count + 1) ? kish_create_image(engine, def) : NULL;
    if (!image) return NULL;
    PooledImage* pooled = &pool->items[pool->count++];
    *pooled = (PooledImage){*def, image, kish_view_level(image, 0, 0), .owner = owner};
    WGPUTextureViewDescriptor srgb = {.format = def->view_format, .mipLevelCount = 1, .arrayLayerCount = 1};
    if (def->view_format) pooled->srgb_view = wgpuTextureCreateView(image, &srgb);
    return pooled;
}

const PooledImage* kish_lend_image(kish_engine* engine, ImagePool* pool, const ImageDef* def, uint64_t owner,
                                   uint32_t first, uint32_t last) {
    PooledImage* found = NULL;
    for (uint32_t i = 0; i < pool->count && !found; i++) {
        PooledImage* pooled = &pool->items[i];
        if (pooled->owner != owner) continue;
        if (!memcmp(&pooled->def, def, sizeof *def)) {
            if (owner || pooled->free_from <= first) found = pooled;
        } else if (pooled->def.samples == def->samples) {
            pooled->owner = 0;
        }
    }
    if (!found) found = add_image(engine, pool, def, owner);
    if (found) found->free_from = last + 1;
    return found;
}

void kish_sweep_pool(kish_engine* engine, ImagePool* pool, uint32_t patience) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < pool->count; i++) {
        PooledImage pooled = pool->items[i];
        pooled.idle_frames = pooled.free_from ? 0 : pooled.idle_frames + 1;
        pooled.free_from = 0;
        if (pooled.owner ? kish_find(engine, NULL, pooled.owner) != NULL : pooled.idle_frames <= patience) {
            pool->items[kept++] = pooled;
        } else {
            release_image(engine, &pooled);
        }
    }
    pool->count = kept;
}

void kish_free_pool(kish_engine* engine, ImagePool* pool) {
    for (uint32_t i = 0; i < pool->count; i++) release_image(engine, &pool->items[i]);
    kish_free(engine, pool->items);
    pool->untyped = (Array){0};
}
