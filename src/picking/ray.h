// A ray, prepared for meeting boxes and triangles. Its direction keeps the length that a transform gives it, so
// distances along it mean the same in every space.
#pragma once

#include "base/core.h"
#include "math/affine.h"

#include <math.h>

typedef struct Ray {
    f32x4 origin, direction; // a point and a direction
    f32x4 inverse;           // of each part of the direction; always finite
} Ray;

static inline Ray kish_ray_of(f32x4 origin, f32x4 direction) {
    const f32x4 tiny = {1e-30F, 1e-30F, 1e-30F, 1e-30F};
    return (Ray){origin, direction, 1 / kish_select4(kish_abs4(direction) < tiny, tiny, direction)};
}

// False if the matrix flattens its space, which then has no ray.
static inline bool kish_take_ray_into(const Ray* ray, const Affine* to_world, Ray* local) {
    Affine from_world = kish_invert_affine(to_world);
    *local = kish_ray_of(kish_apply_affine(&from_world, ray->origin), kish_apply_affine(&from_world, ray->direction));
    return kish_any4(local->direction != 0);
}

// Rounding must not lose a ray that grazes a box, or runs along one of its faces.
#define KISH_RAY_SLACK 1.000002F
static inline BoxSpan kish_pad_span(BoxSpan span) {
    f32x4 pad = (kish_abs4(span.min) + kish_abs4(span.max)) * 1e-6F + 1e-18F;
    return (BoxSpan){span.min - pad, span.max + pad};
}

// Whether it is inside at any distance up to `limit`.
static inline bool kish_meets_span(const Ray* ray, BoxSpan span, float limit) {
    span = kish_pad_span(span);
    f32x4 a = (span.min - ray->origin) * ray->inverse, b = (span.max - ray->origin) * ray->inverse;
    f32x4 in = kish_min4(a, b), out = kish_max4(a, b);
    float enters = KISH_MAX(KISH_MAX(in[0], in[1]), KISH_MAX(in[2], 0));
    float leaves = KISH_MIN(KISH_MIN(out[0], out[1]), KISH_MIN(out[2], limit));
    return enters <= leaves * KISH_RAY_SLACK;
}
