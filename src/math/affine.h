// The compact transforms and boxes that the frame works on.
#pragma once

#include "math/simd.h"

#include <math.h>

// The top three rows of a matrix, as shaders read it.
typedef struct Affine {
    f32x4 rows[3];
} Affine;

// The centre's fourth lane is 1 and the extent's is 0.
typedef struct Box {
    f32x4 center, extent;
} Box;

// A box by its corners.
typedef struct BoxSpan {
    f32x4 min, max;
} BoxSpan;

static inline Affine kish_compose_affine(const kish_transform* transform) {
    kish_quat q = transform->rotation;
    kish_vec3 at = transform->position;
    f32x4 scale = kish_widen(transform->scaling, 1);
    float x2 = q.x * 2, y2 = q.y * 2, z2 = q.z * 2;
    return (Affine){{
        scale * (f32x4){1 - q.y * y2 - q.z * z2, q.x * y2 - q.w * z2, q.x * z2 + q.w * y2, at.x},
        scale * (f32x4){q.x * y2 + q.w * z2, 1 - q.x * x2 - q.z * z2, q.y * z2 - q.w * x2, at.y},
        scale * (f32x4){q.x * z2 - q.w * y2, q.y * z2 + q.w * x2, 1 - q.x * x2 - q.y * y2, at.z},
    }};
}

// The transform `b`, then `a`.
static inline Affine kish_multiply_affine(const Affine* a, const Affine* b) {
    Affine product;
    for (int i = 0; i < 3; i++) {
        f32x4 row = a->rows[i];
        product.rows[i] = row[0] * b->rows[0] + row[1] * b->rows[1] + row[2] * b->rows[2] + row * (f32x4){0, 0, 0, 1};
    }
    return product;
}

// The image of an axis (0 to 2), or of the origin (3).
static inline f32x4 kish_affine_column(const Affine* affine, int column) {
    return (f32x4){affine->rows[0][column], affine->rows[1][column], affine->rows[2][column], column == 3 ? 1 : 0};
}

// `v` is a point if its fourth lane is 1, and a direction if that is 0.
static inline f32x4 kish_apply_affine(const Affine* affine, f32x4 v) {
    return kish_affine_column(affine, 0) * v[0] + kish_affine_column(affine, 1) * v[1] +
           kish_affine_column(affine, 2) * v[2] + kish_affine_column(affine, 3) * v[3];
}

static inline bool kish_is_mirroring(const Affine* affine) {
    f32x4 a = affine->rows[0], b = affine->rows[1], c = affine->rows[2];
    return a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) +
               a[2] * (b[0] * c[1] - b[1] * c[0]) <
           0;
}

static inline Box kish_transform_box(const Affine* affine, const Box* box) {
    Affine stretch = {{kish_abs4(affine->rows[0]), kish_abs4(affine->rows[1]), kish_abs4(affine->rows[2])}};
    return (Box){kish_apply_affine(affine, box->center), kish_apply_affine(&stretch, box->extent)};
}

// Both corners are points.
static inline Box kish_box_between(f32x4 min, f32x4 max) {
    return (Box){min * 0.5F + max * 0.5F, max * 0.5F - min * 0.5F};
}

static inline BoxSpan kish_span_of(Box box) {
    return (BoxSpan){box.center - box.extent, box.center + box.extent};
}

static inline BoxSpan kish_empty_span(void) {
    const f32x4 far = {INFINITY, INFINITY, INFINITY, 0}, point = {0, 0, 0, 1};
    return (BoxSpan){point + far, point - far};
}

// A NaN in `more` is passed over.
static inline BoxSpan kish_join_spans(BoxSpan more, BoxSpan span) {
    return (BoxSpan){kish_min4(more.min, span.min), kish_max4(more.max, span.max)};
}

// Zero if it has no inverse.
static inline Affine kish_invert_affine(const Affine* affine) {
    f32x4 x = kish_affine_column(affine, 0), y = kish_affine_column(affine, 1), z = kish_affine_column(affine, 2);
    Affine inverse = {{kish_cross4(y, z), kish_cross4(z, x), kish_cross4(x, y)}};
    float scale = 1 / kish_dot4(x, inverse.rows[0]);
    if (scale * 0 != 0) return (Affine){0};
    for (int i = 0; i < 3; i++) {
        inverse.rows[i] *= scale;
        inverse.rows[i][3] = -kish_dot4(inverse.rows[i], kish_affine_column(affine, 3));
    }
    return inverse;
}

// Its last row is dropped.
static inline Affine kish_affine_of(const kish_mat4* matrix) {
    Affine affine;
    for (int row = 0; row < 3; row++) {
        affine.rows[row] = (f32x4){matrix->m[row], matrix->m[4 + row], matrix->m[8 + row], matrix->m[12 + row]};
    }
    return affine;
}

kish_mat4 kish_affine_to_mat4(const Affine* affine);
