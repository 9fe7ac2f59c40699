#include "splat/splat_set.h"

#include "math/parallel_bounds.h"

enum { LEAST_GRAIN = 1 << 14 };

static const float REACH = 2.8285F; // in standard deviations: where a splat is cut off

static void finish_set(kish_engine* engine, void* object) {
    kish_free_mirror(engine, &((SplatSet*)object)->splats);
    kish_free_mirror(engine, &((SplatSet*)object)->harmonics);
}

kish_result kish_check_splat_count(kish_engine* engine, uint64_t count, uint32_t degree) {
    if (degree > MAX_SPLAT_DEGREE)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the degree of splats is from 0 to 3, not %u", degree);
    uint32_t widest = (uint32_t)KISH_MAX(sizeof(kish_splat), kish_harmonics_stride(degree));
    uint32_t most = KISH_MIN(engine->gpu.device.max_storage_size / widest, KISH_MAX_SPLATS);
    if (count <= most) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a cloud of degree %u may have %u splats on this device, not %.0f",
                     degree, most, (double)count);
}

SplatSet* kish_begin_splat_set(kish_engine* engine, uint64_t count, uint32_t degree) {
    static const ObjectType TYPE = {KISH_TEXT("splats"), finish_set};
    SplatSet* set =
        kish_check_splat_count(engine, count, degree) ? NULL : kish_create_object(engine, &TYPE, sizeof *set);
    if (!set) return NULL;
    set->count = (uint32_t)count;
    set->degree = degree;
    set->span = kish_empty_span();
    set->splats.usage = set->harmonics.usage = (uint32_t)WGPUBufferUsage_Storage;
    if (kish_resize_mirror(engine, &set->splats, count * sizeof(kish_splat)) &&
        kish_resize_mirror(engine, &set->harmonics, count * kish_harmonics_stride(degree))) {
        return set;
    }
    kish_disown(engine, set);
    return NULL;
}

static RangeBounds seal_range(void* context, uint32_t begin, uint32_t end) {
    kish_splat* splats = context;
    RangeBounds bounds = {kish_empty_span()};
    for (kish_splat* splat = splats + begin; splat < splats + end; splat++) {
        f32x4 center = kish_widen(splat->position, 1), scale = kish_abs4(kish_widen(splat->scale, 0)) * REACH;
        f32x4 extent = (f32x4){1, 1, 1, 0} * KISH_MAX(KISH_MAX(scale[0], scale[1]), scale[2]);
        if (!kish_is_splat_sound(splat)) {
            *splat = (kish_splat){0};
            bounds.flawed++;
        } else {
            bounds.span = kish_join_spans((BoxSpan){center - extent, center + extent}, bounds.span);
        }
    }
    return bounds;
}

uint32_t kish_seal_splats(kish_engine* engine, SplatSet* set, uint32_t first, uint32_t count) {
    RangeBounds bounds = kish_bound_in_parallel(engine, count, LEAST_GRAIN, seal_range, kish_splats_of(set) + first);
    set->span = kish_join_spans(bounds.span, set->span);
    return bounds.flawed;
}

void kish_warn_of_flawed_splats(kish_engine* engine, uint32_t count) {
    if (count) KISH_WARN(engine, "splats left out for a NaN, an infinity or a length over 1e12: %u", count);
}
