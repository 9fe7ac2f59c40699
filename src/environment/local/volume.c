#include "environment/local/volume.h"

#include "base/error.h"

#include <math.h>

kish_result kish_pack_volume(kish_engine* engine, const kish_volume* volume, kish_vec3 offset, const char* what,
                             Volume* packed) {
    kish_vec3 size = volume->size;
    if (volume->shape == KISH_VOLUME_SPHERE) size.y = size.z = size.x;
    if (volume->shape > KISH_VOLUME_SPHERE || (volume->shape && !(size.x > 0 && size.y > 0 && size.z > 0))) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s must have a known shape and a positive size", what);
    }
    *packed = (Volume){volume->center, (float)volume->shape,  kish_scale_vec3(size, 0.5F), cosf(volume->rotation),
                       offset,         sinf(volume->rotation)};
    return kish_check_finite(engine, packed, sizeof *packed, what);
}

f32x4 kish_into_volume(const Volume* volume, f32x4 point) {
    f32x4 v = point - kish_widen(volume->center, 0);
    return (f32x4){v[0] * volume->cosine - v[2] * volume->sine, v[1], v[0] * volume->sine + v[2] * volume->cosine};
}
