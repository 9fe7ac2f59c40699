// Packing images into an atlas, on shelves, the tallest first.
#include "base/memory.h"
#include "sprite/atlas.h"

#include <math.h>
#include <string.h>

enum { BORDER = 1, TEXEL = 4 }; // each image's edge is repeated around it, so that filtering never reaches another

typedef struct Packing {
    const kish_atlas_image* images;
    SortItems order;
    ARRAY(kish_atlas_frame) frames;
    ARRAY(uint8_t) pixels;
    uint32_t width, height;
} Packing;

// Also chooses the width, for a texture that is about square.
static kish_result order_images(kish_engine* engine, Packing* packing, uint32_t count) {
    uint32_t limit = kish_get_texture_limit(engine);
    if (!KISH_RESIZE(engine, packing->order, count)) return kish_failure(engine);
    double area = 0;
    for (uint32_t i = 0; i < count; i++) {
        const kish_atlas_image* image = &packing->images[i];
        if (!image->rgba || !image->width || !image->height)
            return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "image %u has no pixels", i);
        if (KISH_MAX(image->width, image->height) > limit - 2 * BORDER)
            return KISH_FAIL(engine, KISH_ERROR_LIMIT, "image %u does not fit in a texture of %u a side", i, limit);
        packing->order.items[i] = (SortItem){limit - image->height, i};
        packing->width = KISH_MAX(packing->width, image->width + 2 * BORDER);
        area += (double)(image->width + 2 * BORDER) * (image->height + 2 * BORDER);
    }
    double side = ceil(sqrt(area) * 1.1);
    packing->width = (uint32_t)KISH_CLAMP(side, packing->width, limit);
    return kish_sort(engine, &packing->order) ? KISH_OK : kish_failure(engine);
}

static kish_result fill_shelves(kish_engine* engine, Packing* packing, const float pivot[2]) {
    if (!KISH_RESIZE(engine, packing->frames, packing->order.count)) return kish_failure(engine);
    for (uint32_t i = 0, x = packing->width, y = 0; i < packing->order.count; i++) {
        uint32_t index = packing->order.items[i].value;
        const kish_atlas_image* image = &packing->images[index];
        if (x + image->width + 2 * BORDER > packing->width) {
            x = 0;
            y = packing->height;
            packing->height += image->height + 2 * BORDER;
        }
        packing->frames.items[index] = (kish_atlas_frame){
            (float)(x + BORDER), (float)(y + BORDER), (float)image->width, (float)image->height, {pivot[0], pivot[1]}};
        x += image->width + 2 * BORDER;
    }
    uint32_t limit = kish_get_texture_limit(engine);
    if (packing->height <= limit) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_LIMIT, "the images do not fit in a texture of %u a side", limit);
}

static void paste(const Packing* packing, const kish_atlas_image* image, const kish_atlas_frame* frame) {
    size_t length = (size_t)image->width * TEXEL, stride = (size_t)packing->width * TEXEL;
    uint8_t* to = packing->pixels.items + ((size_t)frame->y - BORDER) * stride + (size_t)frame->x * TEXEL;
    for (uint32_t row = 0; row < image->height + 2 * BORDER; row++, to += stride) {
        const uint8_t* from = (const uint8_t*)image->rgba + (KISH_CLAMP(row, BORDER, image->height) - BORDER) * length;
        memcpy(to - TEXEL, from, TEXEL);
        memcpy(to, from, length);
        memcpy(to + length, from + length - TEXEL, TEXEL);
    }
}

static kish_result pack(kish_engine* engine, Packing* packing, uint32_t count, kish_atlas_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    if (!packing->images || !count) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there are no images");
    if (count > KISH_MAX_ATLAS_FRAMES)
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "an atlas may have %d frames", KISH_MAX_ATLAS_FRAMES);
    KISH_TRY(order_images(engine, packing, count));
    KISH_TRY(fill_shelves(engine, packing, def->pivot));
    if (!KISH_RESIZE(engine, packing->pixels, (uint64_t)packing->width * packing->height * TEXEL))
        return kish_failure(engine);
    for (uint32_t i = 0; i < count; i++) paste(packing, &packing->images[i], &packing->frames.items[i]);
    def->texture =
        kish_create_texture(engine, packing->width, packing->height, packing->pixels.items, KISH_COLOR_SPACE_LINEAR);
    def->frames = packing->frames.items;
    def->frame_count = count;
    return def->texture.id ? KISH_OK : kish_failure(engine);
}

kish_atlas kish_pack_atlas(kish_engine* engine, const kish_atlas_image* images, uint32_t count,
                           const kish_atlas_def* given) {
    kish_atlas_def def = given ? *given : kish_default_atlas_def();
    Packing packing = {images};
    kish_atlas atlas = {0};
    if (!pack(engine, &packing, count, &def)) {
        atlas = kish_create_atlas(engine, &def);
        kish_release_texture(engine, def.texture);
    }
    kish_free(engine, packing.order.items);
    kish_free(engine, packing.frames.items);
    kish_free(engine, packing.pixels.items);
    return atlas;
}
