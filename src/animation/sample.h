// The value of a track at a time, four floats at once. Lanes past a track's width hold whatever follows it.
#pragma once

#include "animation/clip.h"
#include "math/quaternion.h"

#include <math.h>

// Reads a clip's tracks at one time. Neighbours nearly always share their keys' times, and then the search too.
typedef struct Cursor {
    const float* floats;
    float time;
    uint32_t times;     // which those were
    uint32_t key, next; // the keys on each side; equal at and beyond the ends
    float amount, span; // the way from one to the other, from 0 to 1, and the seconds between them
} Cursor;

static inline Cursor kish_cursor_at(const Clip* clip, float time) {
    return (Cursor){clip->store->floats.items, time, .times = UINT32_MAX};
}

static inline void kish_find_keys(Cursor* cursor, const Track* track) {
    const float* times = cursor->floats + track->times;
    float time = cursor->time;
    uint32_t last = track->key_count - 1;
    cursor->times = track->times;
    if (time < times[0] || time >= times[last]) {
        cursor->key = cursor->next = time < times[0] ? 0 : last;
        return;
    }
    // Keys are mostly evenly spaced, so the first guess is mostly right.
    float guess = (time - times[0]) / (times[last] - times[0]) * (float)last;
    uint32_t key = guess < (float)(last - 1) ? (uint32_t)guess : last - 1;
    if (time < times[key] || time >= times[key + 1]) {
        key = 0;
        for (uint32_t count = last; count > 1; count -= count / 2)
            key += times[key + count / 2] <= time ? count / 2 : 0;
    }
    cursor->key = key;
    cursor->next = key + 1;
    cursor->span = times[key + 1] - times[key];
    cursor->amount = (time - times[key]) / cursor->span;
}

static inline f32x4 kish_unit_rotation(f32x4 v) {
    float length2 = kish_dot4(v, v);
    return length2 > 0 ? v / sqrtf(length2) : (f32x4){0, 0, 0, 1};
}

// Along the shorter arc for rotations, which it leaves to be normalised.
static inline f32x4 kish_mix(f32x4 from, f32x4 to, float amount, bool rotation) {
    if (!rotation) return from * (1 - amount) + to * amount;
    float cosine = kish_dot4(from, to), gap = fabsf(cosine) - 1;
    if (fabsf(gap) > 0.1F) return kish_as_lanes(kish_slerp_quat(kish_as_quat(from), kish_as_quat(to), amount));
    // sin(t a) / sin(a) as a series in cos(a) - 1 (Eberly, 2011), for both shares at once. It is within 1e-5 here.
    f32x4 t = {1 - amount, amount}, t2 = t * t;
    f32x4 shares = 1 + (t2 - 9) * (gap * (1.F / 21));
    shares = 1 + (t2 - 4) * (gap * (1.F / 10)) * shares;
    shares = t * (1 + (t2 - 1) * (gap * (1.F / 3)) * shares);
    return from * shares[0] + to * copysignf(shares[1], cosine);
}

// The floats from `first` on. A rotation is normalised.
__attribute__((always_inline)) static inline f32x4 kish_sample(Cursor* cursor, const Track* track, uint32_t first) {
    if (cursor->times != track->times) kish_find_keys(cursor, track);
    const float* values = cursor->floats + track->values + first;
    size_t width = track->width;
    bool rotation = track->property == KISH_PROPERTY_ROTATION, between = cursor->key != cursor->next;
    f32x4 value;
    if (track->interpolation == KISH_INTERPOLATION_CUBIC_SPLINE) {
        const float* at = values + (cursor->key * 3 + 1) * width; // then the out-tangent, in-tangent and next value
        float t = cursor->amount, rest = 1 - t, ease = t * t * (3 - 2 * t);
        value = *(const f32x4*)at;
        if (between) {
            f32x4 slopes = *(const f32x4*)(at + width) * rest - *(const f32x4*)(at + 2 * width) * t;
            value = value * (1 - ease) + *(const f32x4*)(at + 3 * width) * ease + slopes * (t * rest * cursor->span);
        }
    } else {
        const float* at = values + cursor->key * width;
        value = *(const f32x4*)at;
        if (between && track->interpolation == KISH_INTERPOLATION_LINEAR) {
            value = kish_mix(value, *(const f32x4*)(at + width), cursor->amount, rotation);
        }
    }
    return rotation ? kish_unit_rotation(value) : value;
}
