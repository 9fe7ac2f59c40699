#include "geometry/shape.h"

kish_torus_def kish_default_torus_def(void) {
    return (kish_torus_def){KISH_COOKIE, .diameter = 1, .thickness = 0.5F, .tessellation = 16};
}

kish_node kish_create_torus(kish_engine* engine, const kish_torus_def* given, kish_material material) {
    kish_torus_def def = given ? *given : kish_default_torus_def();
    if (kish_check_def(engine, &def)) return (kish_node){0};
    if (!kish_is_length(def.diameter) || !kish_is_length(def.thickness) || !kish_is_steps(def.tessellation, 3)) {
        return KISH_REFUSE_SHAPE(
            engine, "a torus needs a positive diameter and thickness, and a tessellation of 3 to %d", MAX_STEPS);
    }
    uint32_t steps = def.tessellation, ring = steps + 1;
    Shape shape;
    if (!kish_begin_shape(engine, &shape, (uint64_t)ring * ring, 2ULL * steps * steps, false)) return (kish_node){0};
    for (uint32_t i = 0; i <= steps; i++) {
        float u = kish_ratio(i, steps), x = sinf(u * 2 * KISH_PI), z = cosf(u * 2 * KISH_PI);
        for (uint32_t j = 0; j <= steps; j++) {
            float v = kish_ratio(j, steps), outward = -cosf(v * 2 * KISH_PI), up = -sinf(v * 2 * KISH_PI);
            float reach = (def.diameter + outward * def.thickness) / 2;
            kish_add_vertex(&shape, (kish_vec3){x * reach, up * def.thickness / 2, z * reach},
                            (kish_vec3){x * outward, up, z * outward}, u, 1 - v);
            if (i == steps || j == steps) continue;
            uint32_t here = i * ring + j;
            kish_add_triangle(&shape, here, here + 1, here + ring);
            kish_add_triangle(&shape, here + 1, here + ring + 1, here + ring);
        }
    }
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}
