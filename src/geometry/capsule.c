#include "geometry/shape.h"

kish_capsule_def kish_default_capsule_def(void) {
    return (kish_capsule_def){KISH_COOKIE,        .height = 1,       .radius_top = 0.25F,  .radius_bottom = 0.25F,
                              .tessellation = 16, .subdivisions = 2, .cap_subdivisions = 6};
}

// A point of the capsule's outline. Its normal points `out` and `up`.
typedef struct Ring {
    float radius, y, out, up;
    float along; // from the top, as Babylon.js measures it for v
} Ring;

// `bend` is the angle from the top at which the straight part begins.
static Ring ring_of(const kish_capsule_def* def, float bend, uint32_t row) {
    float top = def->radius_top, bottom = def->radius_bottom, half = (def->height - top - bottom) / 2;
    float drop = 2 * half + cosf(bend) * (top - bottom), widening = sinf(bend) * (bottom - top);
    float side = hypotf(widening, drop);
    uint32_t caps = def->cap_subdivisions;
    if (row <= caps) {
        float angle = bend * kish_ratio(row, caps);
        return (Ring){sinf(angle) * top, half + cosf(angle) * top, sinf(angle), cosf(angle),
                      top * bend * kish_ratio(row + 1, caps)};
    }
    float along = top * bend * kish_ratio(caps + 1, caps);
    if (row <= caps + def->subdivisions) {
        float share = kish_ratio(row - caps, def->subdivisions);
        return (Ring){sinf(bend) * top + share * widening, half + cosf(bend) * top - share * drop, drop / side,
                      widening / side, along + share * side};
    }
    float share = kish_ratio(row - caps - def->subdivisions, caps), angle = bend + (KISH_PI - bend) * share;
    return (Ring){sinf(angle) * bottom, cosf(angle) * bottom - half, sinf(angle), cosf(angle),
                  along + side + share * bottom * bend};
}

kish_node kish_create_capsule(kish_engine* engine, const kish_capsule_def* given, kish_material material) {
    kish_capsule_def def = given ? *given : kish_default_capsule_def();
    if (kish_check_def(engine, &def)) return (kish_node){0};
    float top = def.radius_top, bottom = def.radius_bottom;
    if (!kish_is_length(top) || !kish_is_length(bottom) || !kish_is_length(def.height - top - bottom) ||
        !kish_is_steps(def.tessellation, 3) || !kish_is_steps(def.subdivisions, 1) ||
        !kish_is_steps(def.cap_subdivisions, 1)) {
        return KISH_REFUSE_SHAPE(engine,
                                 "a capsule needs positive radii that are less than its height together, a "
                                 "tessellation of 3 to %d, and 1 to %d subdivisions",
                                 MAX_STEPS, MAX_STEPS);
    }
    uint32_t rows = 2 * def.cap_subdivisions + def.subdivisions, steps = def.tessellation;
    Shape shape;
    if (!kish_begin_shape(engine, &shape, (rows + 1ULL) * (steps + 1), 2ULL * rows * steps, false))
        return (kish_node){0};
    float bend = acosf((bottom - top) / def.height);
    float side =
        ring_of(&def, bend, rows - def.cap_subdivisions).along - ring_of(&def, bend, def.cap_subdivisions).along;
    float length = top * bend + side + bottom * (KISH_PI / 2 - bend);
    for (uint32_t row = 0; row <= rows; row++) {
        Ring ring = ring_of(&def, bend, row);
        for (uint32_t step = 0; step <= steps; step++) {
            uint32_t here = shape.vertex_count, below = here + steps + 1;
            float u = kish_ratio(step, steps), x = sinf(u * 2 * KISH_PI), z = cosf(u * 2 * KISH_PI);
            kish_add_vertex(&shape, (kish_vec3){x * ring.radius, ring.y, z * ring.radius},
                            (kish_vec3){x * ring.out, ring.up, z * ring.out}, u, 1 - ring.along / length);
            if (row == rows || step == steps) continue;
            kish_add_triangle(&shape, here + 1, below, here);
            kish_add_triangle(&shape, here + 1, below + 1, below);
        }
    }
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}
