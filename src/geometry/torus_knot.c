#include "geometry/shape.h"

kish_torus_knot_def kish_default_torus_knot_def(void) {
    return (kish_torus_knot_def){KISH_COOKIE, .radius = 2, .tube = 0.5F, .radial_segments = 32, .tubular_segments = 32,
                                 .p = 2,      .q = 3};
}

static kish_vec3 point_on_knot(const kish_torus_knot_def* def, float angle) {
    float winding = angle * kish_ratio(def->q, def->p), reach = 2 + cosf(winding);
    return kish_scale_vec3((kish_vec3){reach * cosf(angle), reach * sinf(angle), sinf(winding)}, def->radius / 2);
}

kish_node kish_create_torus_knot(kish_engine* engine, const kish_torus_knot_def* given, kish_material material) {
    kish_torus_knot_def def = given ? *given : kish_default_torus_knot_def();
    if (kish_check_def(engine, &def)) return (kish_node){0};
    uint32_t rings = def.radial_segments, steps = def.tubular_segments;
    if (!kish_is_length(def.radius) || !kish_is_length(def.tube) || !kish_is_steps(rings, 3) ||
        !kish_is_steps(steps, 3) || !kish_is_steps(def.p, 1) || !kish_is_steps(def.q, 1)) {
        return KISH_REFUSE_SHAPE(
            engine, "a torus knot needs positive radii, 3 to %d segments each way, and p and q from 1", MAX_STEPS);
    }
    Shape shape;
    if (!kish_begin_shape(engine, &shape, (rings + 1ULL) * steps, 2ULL * rings * steps, false)) return (kish_node){0};
    for (uint32_t ring = 0; ring <= rings; ring++) {
        float angle = kish_ratio(ring % rings, rings) * 2 * KISH_PI * (float)def.p;
        kish_vec3 center = point_on_knot(&def, angle), ahead = point_on_knot(&def, angle + 0.01F);
        kish_vec3 tangent = kish_subtract_vec3(ahead, center);
        kish_vec3 sideways = kish_normalize_vec3(kish_cross_vec3(tangent, kish_add_vec3(ahead, center)));
        kish_vec3 outward = kish_normalize_vec3(kish_cross_vec3(sideways, tangent));
        for (uint32_t step = 0; step < steps; step++) {
            float v = kish_ratio(step, steps);
            kish_vec3 offset = kish_add_vec3(kish_scale_vec3(outward, -def.tube * cosf(v * 2 * KISH_PI)),
                                             kish_scale_vec3(sideways, def.tube * sinf(v * 2 * KISH_PI)));
            kish_add_vertex(&shape, kish_add_vec3(center, offset), (kish_vec3){0}, kish_ratio(ring, rings), v);
            if (ring == rings) continue;
            uint32_t here = ring * steps + step, next = ring * steps + (step + 1) % steps;
            kish_add_triangle(&shape, next, here + steps, here);
            kish_add_triangle(&shape, next, next + steps, here + steps);
        }
    }
    kish_smooth_normals(engine, shape.geometry);
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}
