// Vectors, rotations and transforms in double precision.
#pragma once

#include "math/affine.h"

typedef double f64x4 __attribute__((vector_size(32), aligned(8)));

// As Affine.
typedef struct PreciseAffine {
    f64x4 rows[3];
} PreciseAffine;

static inline kish_dvec3 kish_dvec3_of(kish_vec3 v) {
    return (kish_dvec3){(double)v.x, (double)v.y, (double)v.z};
}

static inline kish_vec3 kish_round_dvec3(kish_dvec3 v) {
    return (kish_vec3){(float)v.x, (float)v.y, (float)v.z};
}

// a + b * factor
static inline kish_dvec3 kish_step_dvec3(kish_dvec3 a, kish_dvec3 b, double factor) {
    return (kish_dvec3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline kish_dvec3 kish_subtract_dvec3(kish_dvec3 a, kish_dvec3 b) {
    return (kish_dvec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline kish_dvec3 kish_scale_dvec3(kish_dvec3 v, double factor) {
    return (kish_dvec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline double kish_dot_dvec3(kish_dvec3 a, kish_dvec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline kish_dvec3 kish_cross_dvec3(kish_dvec3 a, kish_dvec3 b) {
    return (kish_dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double kish_length_dvec3(kish_dvec3 v) {
    return sqrt(kish_dot_dvec3(v, v));
}

// Zero stays zero.
static inline kish_dvec3 kish_normalize_dvec3(kish_dvec3 v) {
    double length = kish_length_dvec3(v);
    return length > 0 ? kish_scale_dvec3(v, 1 / length) : v;
}

// The quaternion may have any length but 0, as one that was rounded to floats is never quite a unit.
static inline PreciseAffine kish_compose_precise(kish_dvec3 at, kish_dquat q, kish_dvec3 scaling) {
    double twice = 2 / (q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    double x2 = q.x * twice, y2 = q.y * twice, z2 = q.z * twice;
    f64x4 scale = {scaling.x, scaling.y, scaling.z, 1};
    return (PreciseAffine){{
        scale * (f64x4){1 - q.y * y2 - q.z * z2, q.x * y2 - q.w * z2, q.x * z2 + q.w * y2, at.x},
        scale * (f64x4){q.x * y2 + q.w * z2, 1 - q.x * x2 - q.z * z2, q.y * z2 - q.w * x2, at.y},
        scale * (f64x4){q.x * z2 - q.w * y2, q.y * z2 + q.w * x2, 1 - q.x * x2 - q.y * y2, at.z},
    }};
}

static inline PreciseAffine kish_precise_identity(void) {
    return (PreciseAffine){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
}

// The transform `b`, then `a`.
static inline PreciseAffine kish_multiply_precise(const PreciseAffine* a, const PreciseAffine* b) {
    PreciseAffine product;
    for (int i = 0; i < 3; i++) {
        f64x4 row = a->rows[i];
        product.rows[i] = row[0] * b->rows[0] + row[1] * b->rows[1] + row[2] * b->rows[2] + (f64x4){0, 0, 0, row[3]};
    }
    return product;
}

static inline kish_dvec3 kish_precise_column(const PreciseAffine* affine, int column) {
    return (kish_dvec3){affine->rows[0][column], affine->rows[1][column], affine->rows[2][column]};
}

static inline kish_dvec3 kish_apply_precise(const PreciseAffine* affine, kish_dvec3 point) {
    kish_dvec3 moved = kish_step_dvec3(kish_precise_column(affine, 3), kish_precise_column(affine, 0), point.x);
    moved = kish_step_dvec3(moved, kish_precise_column(affine, 1), point.y);
    return kish_step_dvec3(moved, kish_precise_column(affine, 2), point.z);
}

// In floats, and counting from `origin`.
static inline Affine kish_round_precise(const PreciseAffine* affine, kish_dvec3 origin) {
    return (Affine){{__builtin_convertvector(affine->rows[0] - (f64x4){0, 0, 0, origin.x}, f32x4),
                     __builtin_convertvector(affine->rows[1] - (f64x4){0, 0, 0, origin.y}, f32x4),
                     __builtin_convertvector(affine->rows[2] - (f64x4){0, 0, 0, origin.z}, f32x4)}};
}

// False, with `inverse` untouched, if it has none.
bool kish_invert_precise(const PreciseAffine* affine, PreciseAffine* inverse);
