// Quaternions as four lanes.
#pragma once

#include "math/simd.h"

static inline kish_quat kish_as_quat(f32x4 v) {
    return (kish_quat){v[0], v[1], v[2], v[3]};
}

static inline f32x4 kish_as_lanes(kish_quat q) {
    return (f32x4){q.x, q.y, q.z, q.w};
}
