#include "geometry/shape.h"

kish_ground_def kish_default_ground_def(void) {
    return (kish_ground_def){KISH_COOKIE, .width = 1, .depth = 1, .subdivisions_x = 1, .subdivisions_z = 1};
}

static Geometry* build_ground(kish_engine* engine, const kish_ground_def* given) {
    kish_ground_def def = given ? *given : kish_default_ground_def();
    if (kish_check_def(engine, &def)) return NULL;
    uint32_t columns = def.subdivisions_x, rows = def.subdivisions_z;
    if (!kish_is_length(def.width) || !kish_is_length(def.depth) || !kish_is_steps(columns, 1) ||
        !kish_is_steps(rows, 1)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                  "a ground needs a positive width and depth, and 1 to %d subdivisions each way", MAX_STEPS);
        return NULL;
    }
    Shape shape;
    if (!kish_begin_shape(engine, &shape, (rows + 1ULL) * (columns + 1), 2ULL * rows * columns, false)) return NULL;
    for (uint32_t row = 0; row <= rows; row++) {
        for (uint32_t column = 0; column <= columns; column++) {
            uint32_t here = shape.vertex_count, below = here + columns + 1;
            float u = kish_ratio(column, columns), v = kish_ratio(rows - row, rows);
            kish_add_vertex(&shape, (kish_vec3){(u - 0.5F) * def.width, 0, (v - 0.5F) * def.depth},
                            (kish_vec3){0, 1, 0}, u, v);
            if (row == rows || column == columns) continue;
            kish_add_triangle(&shape, below + 1, here + 1, here);
            kish_add_triangle(&shape, below, below + 1, here);
        }
    }
    return shape.geometry;
}

kish_node kish_create_ground(kish_engine* engine, const kish_ground_def* def, kish_material material) {
    return kish_wrap_in_mesh(engine, build_ground(engine, def), material);
}
