// The splats of a cloud and its clones, as the GPU reads them.
#pragma once

#include "gpu/mirror.h"
#include "math/affine.h"
#include "scene/engine.h"

#include <kish/splats.h>

enum { MAX_SPLAT_DEGREE = 3 };
enum { SPLATS_ANTIALIASED = 1, SPLATS_LINEAR = 2 }; // as in splat_project.wgsl

typedef struct SplatSet {
    Object object;
    uint32_t count, degree, flags;
    Mirror splats;    // a kish_splat each
    Mirror harmonics; // a byte for each channel of each coefficient, from -1 to 1; a splat's fill whole words
    BoxSpan span;     // around all that they draw
} SplatSet;

// Zeroed, to be filled in place and then sealed. NULL on failure.
SplatSet* kish_begin_splat_set(kish_engine* engine, uint64_t count, uint32_t degree);
// Takes a run into its span. Splats that are not sound become invisible; it gives their number.
uint32_t kish_seal_splats(kish_engine* engine, SplatSet* set, uint32_t first, uint32_t count);
void kish_warn_of_flawed_splats(kish_engine* engine, uint32_t count);
// Refuses a count or degree that is past the limits, before any work is spent on it.
kish_result kish_check_splat_count(kish_engine* engine, uint64_t count, uint32_t degree);

// Its numbers are finite, and stay so when they are projected and squared.
static inline bool kish_is_splat_sound(const kish_splat* splat) {
    return !kish_any4(
        ~((kish_abs4(kish_widen(splat->position, 0)) <= 1e12F) & (kish_abs4(kish_widen(splat->scale, 0)) <= 1e12F)));
}

static inline uint32_t kish_count_coefficients(uint32_t degree) {
    return degree * (degree + 2);
}

static inline size_t kish_harmonics_stride(uint32_t degree) {
    return (kish_count_coefficients(degree) * 3 + 3) & ~3U;
}

static inline kish_splat* kish_splats_of(const SplatSet* set) {
    return (kish_splat*)set->splats.bytes.items;
}

static inline uint8_t* kish_harmonics_of(const SplatSet* set, uint32_t splat) {
    return set->harmonics.bytes.items + splat * kish_harmonics_stride(set->degree);
}

// From 0 to 1, and from -1 to 1. Both clamp, and take a NaN for the least.
static inline uint8_t kish_unit_to_byte(float value) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is positive, and lroundf would be a call
    return value > 0 ? (uint8_t)(KISH_MIN(value, 1) * 255 + 0.5F) : 0;
}

static inline uint8_t kish_signed_to_byte(float value) {
    return kish_unit_to_byte(value * 0.5F + 0.5F);
}

// From the coefficient of degree 0.
static inline uint8_t kish_base_color_byte(float coefficient) {
    return kish_unit_to_byte(0.5F + 0.28209479F * coefficient);
}

static inline void kish_put_splat_rotation(kish_splat* splat, f32x4 wxyz) {
    float length = sqrtf(kish_dot4(wxyz, wxyz));
    wxyz = length > 0 ? wxyz / length : (f32x4){1};
    for (int i = 0; i < 4; i++) splat->rotation[i] = kish_signed_to_byte(wxyz[i]);
}
