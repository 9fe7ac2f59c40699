#include "geometry/shape.h"

kish_disc_def kish_default_disc_def(void) {
    return (kish_disc_def){KISH_COOKIE, .radius = 0.5F, .tessellation = 64, .arc = 1};
}

kish_node kish_create_disc(kish_engine* engine, const kish_disc_def* given, kish_material material) {
    kish_disc_def def = given ? *given : kish_default_disc_def();
    if (kish_check_def(engine, &def)) return (kish_node){0};
    if (!kish_is_length(def.radius) || !kish_is_steps(def.tessellation, 3) || !kish_is_part(def.arc)) {
        return KISH_REFUSE_SHAPE(
            engine, "a disc needs a positive radius, a tessellation of 3 to %d, and an arc above 0 and up to 1",
            MAX_STEPS);
    }
    // The tessellation counts the corners of the rim, so an open one has a side less.
    uint32_t sides = def.arc < 1 ? def.tessellation - 1 : def.tessellation;
    Shape shape;
    if (!kish_begin_shape(engine, &shape, sides + 2, sides, false)) return (kish_node){0};
    kish_vec3 normal = {0, 0, -1};
    kish_add_vertex(&shape, (kish_vec3){0}, normal, 0.5F, 0.5F);
    for (uint32_t i = 0; i <= sides; i++) {
        float angle = kish_ratio(i % def.tessellation, sides) * 2 * KISH_PI * def.arc, x = cosf(angle), y = sinf(angle);
        kish_add_vertex(&shape, (kish_vec3){x * def.radius, y * def.radius, 0}, normal, (1 + x) / 2, (1 - y) / 2);
        if (i) kish_add_triangle(&shape, i + 1, 0, i);
    }
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}
