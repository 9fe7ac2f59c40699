#include "text/outline.h"

#include <stdlib.h>
#include <string.h>

enum { BANDS = 8, MAX_CURVES = 1 << 14 };

static float least(const float values[3]) {
    return KISH_MIN(KISH_MIN(values[0], values[1]), values[2]);
}

static float greatest(const float values[3]) {
    return KISH_MAX(KISH_MAX(values[0], values[1]), values[2]);
}

// A ray goes right, so it can stop at the first curve that lies wholly to its left.
static int rightmost_first(const void* a, const void* b) {
    float first = greatest(((const Curve*)a)->x), second = greatest(((const Curve*)b)->x);
    return (first < second) - (first > second);
}

static void swap_axes(Curve* curves, uint32_t count) {
    for (Curve* curve = curves; curve < curves + count; curve++) {
        const Curve old = *curve;
        memcpy(curve->x, old.y, sizeof old.y);
        memcpy(curve->y, old.x, sizeof old.x);
    }
}

// Bands overlap a little, as the GPU rounds otherwise. A level curve crosses no ray.
static bool is_in_band(const Curve* curve, float bottom, float top, int band) {
    float height = (top - bottom) / BANDS, low = least(curve->y), high = greatest(curve->y);
    return low < high && high >= bottom + height * ((float)band - 0.001F) &&
           low <= bottom + height * ((float)band + 1.001F);
}

// Gives the number of vectors, and writes them unless `out` is NULL.
static uint32_t write_bands(Curve* curves, uint32_t count, f32x4 box, float unit, f32x4* out) {
    uint32_t end = 1 + BANDS;
    for (int axis = 0; axis < 2; axis++, swap_axes(curves, count)) {
        if (out) qsort(curves, count, sizeof *curves, rightmost_first);
        for (int band = 0; band < BANDS; band++) {
            uint32_t first = end;
            for (const Curve* curve = curves; curve < curves + count; curve++) {
                if (!is_in_band(curve, box[1 - axis], box[3 - axis], band)) continue;
                if (out) out[end] = (f32x4){curve->x[0], curve->y[0], curve->x[1], curve->y[1]} * unit;
                if (out) out[end + 1] = (f32x4){curve->x[2], curve->y[2], greatest(curve->x)} * unit;
                end += 2;
            }
            if (out) out[1 + band][axis * 2] = (float)first;
            if (out) out[1 + band][axis * 2 + 1] = (float)(end - first) / 2;
        }
    }
    return end;
}

kish_result kish_store_outline(kish_engine* engine, Curve* curves, uint32_t count, float unit, Block* block) {
    if (count > MAX_CURVES)
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a glyph may have %d curves, not %u", MAX_CURVES, count);
    f32x4 box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < count; i++) {
        box = (f32x4){KISH_MIN(box[0], least(curves[i].x)), KISH_MIN(box[1], least(curves[i].y)),
                      KISH_MAX(box[2], greatest(curves[i].x)), KISH_MAX(box[3], greatest(curves[i].y))};
    }
    if (!(box[0] < box[2] && box[1] < box[3])) return KISH_OK;
    KISH_TRY(kish_take_block(engine, &engine->data, write_bands(curves, count, box, unit, NULL) * sizeof box, block));
    f32x4* out = kish_touch_block(&engine->data, *block);
    out[0] = box * unit;
    write_bands(curves, count, box, unit, out);
    return KISH_OK;
}
