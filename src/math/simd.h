// Four floats at a time. The compiler's vectors serve SSE, NEON and wasm from one source.
#pragma once

#include <kish/math.h>

#define KISH_PI 3.14159265358979323846F

// Aligned as a float, so that arrays of them may lie anywhere.
typedef float f32x4 __attribute__((vector_size(16), aligned(4)));
typedef int32_t i32x4 __attribute__((vector_size(16), aligned(4)));

// Those lanes of `v`, in that order.
#define KISH_LANES(v, a, b, c, d) __builtin_shufflevector(v, v, a, b, c, d)

// The first or last two lanes of each, by turns.
static inline f32x4 kish_zip_low(f32x4 a, f32x4 b) {
    return __builtin_shufflevector(a, b, 0, 4, 1, 5);
}

static inline f32x4 kish_zip_high(f32x4 a, f32x4 b) {
    return __builtin_shufflevector(a, b, 2, 6, 3, 7);
}

static inline f32x4 kish_abs4(f32x4 v) {
    return (f32x4)((i32x4)v & INT32_MAX);
}

// `a` in the lanes where a comparison held, and `b` in the others.
static inline f32x4 kish_select4(i32x4 mask, f32x4 a, f32x4 b) {
    return (f32x4)((mask & (i32x4)a) | (~mask & (i32x4)b));
}

static inline f32x4 kish_min4(f32x4 a, f32x4 b) {
    return kish_select4(a < b, a, b);
}

static inline f32x4 kish_max4(f32x4 a, f32x4 b) {
    return kish_select4(a > b, a, b);
}

static inline bool kish_any4(i32x4 mask) {
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
}

static inline float kish_dot4(f32x4 a, f32x4 b) {
    f32x4 product = a * b;
    return (product[0] + product[2]) + (product[1] + product[3]);
}

// Of the first three lanes. Its fourth is 0.
static inline f32x4 kish_cross4(f32x4 a, f32x4 b) {
    f32x4 turned = a * KISH_LANES(b, 1, 2, 0, 3) - KISH_LANES(a, 1, 2, 0, 3) * b;
    return (f32x4){turned[1], turned[2], turned[0], 0};
}

static inline f32x4 kish_widen(kish_vec3 v, float w) {
    return (f32x4){v.x, v.y, v.z, w};
}

static inline kish_vec3 kish_narrow(f32x4 v) {
    return (kish_vec3){v[0], v[1], v[2]};
}
