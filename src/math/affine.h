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
    kish_quat turn = transform->rotation;
    f32x4 q = {turn.x, turn.y, turn.z, turn.w}, twice = q + q, squares = q * twice;
    f32x4 diagonal = 1 - KISH_LANES(squares, 1, 0, 0, 3) - KISH_LANES(squares, 2, 2, 1, 3);
    f32x4 pairs = KISH_LANES(q, 0, 0, 1, 3) * KISH_LANES(twice, 1, 2, 2, 3),
          by_w = q[3] * KISH_LANES(twice, 2, 1, 0, 3);
    f32x4 sums = pairs + by_w, differences = pairs - by_w; // for xy, xz and yz
    kish_vec3 at = transform->position;
    f32x4 scale = kish_widen(transform->scaling, 1);
    return (Affine){{
        scale * (f32x4){diagonal[0], differences[0], sums[1], at.x},
        scale * (f32x4){sums[0], diagonal[1], differences[2], at.y},
        scale * (f32x4){differences[1], sums[2], diagonal[2], at.z},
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
    f32x4 terms = affine->rows[0] * kish_cross4(affine->rows[1], affine->rows[2]);
    return terms[0] + terms[1] + terms[2] < 0;
}

static inline Box kish_transform_box(const Affine* affine, const Box* box) {
    // Two rounds of interleaving turn the rows into columns.
    const f32x4 *rows = affine->rows, last_row = {0, 0, 0, 1};
    f32x4 low[] = {kish_zip_low(rows[0], rows[2]), kish_zip_low(rows[1], last_row)};
    f32x4 high[] = {kish_zip_high(rows[0], rows[2]), kish_zip_high(rows[1], last_row)};
    f32x4 x = kish_zip_low(low[0], low[1]), y = kish_zip_high(low[0], low[1]), z = kish_zip_low(high[0], high[1]);
    f32x4 center = box->center, extent = box->extent;
    return (Box){x * center[0] + y * center[1] + z * center[2] + kish_zip_high(high[0], high[1]),
                 kish_abs4(x) * extent[0] + kish_abs4(y) * extent[1] + kish_abs4(z) * extent[2]};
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
