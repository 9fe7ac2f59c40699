// Marking what was picked. tests/references/markers.mjs has the same.
#pragma once

#include "gallery.h"

#include <math.h>

// For a box of that size, with its Y along the hit's normal and its centre `height` above the point.
static inline kish_mat4 stand_on(const kish_hit* hit, float height, kish_vec3 size) {
    kish_vec3 y = hit->normal, aside = fabsf(y.y) < 0.9F ? (kish_vec3){0, 1, 0} : (kish_vec3){1, 0, 0};
    kish_vec3 x = kish_normalize_vec3(kish_cross_vec3(aside, y)), z = kish_cross_vec3(x, y);
    kish_vec3 at = kish_add_vec3(hit->point, kish_scale_vec3(y, height));
    x = kish_scale_vec3(x, size.x), y = kish_scale_vec3(y, size.y), z = kish_scale_vec3(z, size.z);
    return (kish_mat4){{x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, at.x, at.y, at.z, 1}};
}
