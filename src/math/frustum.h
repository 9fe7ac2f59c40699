// Frustum culling, against four planes at a time.
#pragma once

#include "math/affine.h"

// The coefficients of x, y, z and 1 in four planes, which face inward.
typedef struct Planes {
    f32x4 terms[4];
} Planes;

typedef struct Frustum {
    Planes sides, ends;
} Frustum;

static inline Frustum kish_frustum_of(const kish_mat4* view_projection) {
    Frustum frustum;
    for (size_t i = 0; i < 4; i++) {
        const float* clip = &view_projection->m[i * 4];
        frustum.sides.terms[i] = clip[3] + (f32x4){clip[0], -clip[0], clip[1], -clip[1]};
        frustum.ends.terms[i] = (f32x4){clip[2], clip[3] - clip[2]};
    }
    return frustum;
}

static inline i32x4 kish_behind_planes(const Planes* planes, const Box* box) {
    const f32x4* terms = planes->terms;
    f32x4 center = terms[0] * box->center[0] + terms[1] * box->center[1] + terms[2] * box->center[2] + terms[3];
    f32x4 reach = kish_abs4(terms[0]) * box->extent[0] + kish_abs4(terms[1]) * box->extent[1] +
                  kish_abs4(terms[2]) * box->extent[2];
    return center + reach < 0;
}

static inline bool kish_is_outside(const Frustum* frustum, const Box* box) {
    return kish_any4(kish_behind_planes(&frustum->sides, box) | kish_behind_planes(&frustum->ends, box));
}
