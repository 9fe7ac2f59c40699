#include "math/precise.h"

#include <kish/large_world.h>

bool kish_invert_precise(const PreciseAffine* affine, PreciseAffine* inverse) {
    kish_dvec3 x = kish_precise_column(affine, 0), y = kish_precise_column(affine, 1);
    kish_dvec3 z = kish_precise_column(affine, 2), at = kish_precise_column(affine, 3);
    kish_dvec3 rows[] = {kish_cross_dvec3(y, z), kish_cross_dvec3(z, x), kish_cross_dvec3(x, y)};
    double scale = 1 / kish_dot_dvec3(x, rows[0]);
    if (!isfinite(scale)) return false;
    for (int i = 0; i < 3; i++) {
        inverse->rows[i] = (f64x4){rows[i].x, rows[i].y, rows[i].z, -kish_dot_dvec3(rows[i], at)} * scale;
    }
    return true;
}

kish_dquat kish_dquat_from_axis_angle(kish_dvec3 axis, double angle) {
    kish_dvec3 v = kish_scale_dvec3(kish_normalize_dvec3(axis), sin(angle / 2));
    return (kish_dquat){v.x, v.y, v.z, cos(angle / 2)};
}
