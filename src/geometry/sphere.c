#include "geometry/shape.h"

kish_sphere_def kish_default_sphere_def(void) {
    return (kish_sphere_def){KISH_COOKIE, .diameter = 1, .segments = 32, .arc = 1, .slice = 1};
}

kish_node kish_create_sphere(kish_engine* engine, const kish_sphere_def* given, kish_material material) {
    kish_sphere_def def = given ? *given : kish_default_sphere_def();
    if (given && kish_check_def(engine, given)) return (kish_node){0};
    kish_vec3 size = {def.diameters.x != 0 ? def.diameters.x : def.diameter,
                      def.diameters.y != 0 ? def.diameters.y : def.diameter,
                      def.diameters.z != 0 ? def.diameters.z : def.diameter};
    if (!kish_is_length(size.x) || !kish_is_length(size.y) || !kish_is_length(size.z) ||
        !kish_is_steps(def.segments, 1) || !kish_is_part(def.arc) || !kish_is_part(def.slice)) {
        return KISH_REFUSE_SHAPE(
            engine, "a sphere needs positive diameters, 1 to %d segments, and an arc and a slice above 0 and up to 1",
            MAX_STEPS);
    }
    uint32_t rows = def.segments + 2, columns = rows * 2, count = (rows + 1) * (columns + 1);
    uint32_t open_rows = def.slice < 1 ? rows : rows - 1; // those whose lower edge has a length
    Shape shape;
    if (!kish_begin_shape(engine, &shape, count, (uint64_t)(rows - 1 + open_rows) * columns, false)) {
        return (kish_node){0};
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t row = i / (columns + 1), column = i % (columns + 1), below = i + columns + 1;
        float u = kish_ratio(column, columns), v = kish_ratio(row, rows);
        float down = v * KISH_PI * def.slice, around = u * 2 * KISH_PI * def.arc, ring = sinf(down);
        kish_vec3 way = {ring * cosf(around), cosf(down), -ring * sinf(around)}, normal = way;
        if (size.x != size.y || size.x != size.z) {
            normal = kish_normalize_vec3((kish_vec3){way.x / size.x, way.y / size.y, way.z / size.z});
        }
        kish_add_vertex(&shape, (kish_vec3){way.x * size.x / 2, way.y * size.y / 2, way.z * size.z / 2}, normal, u, v);

        // At a pole, one of the cell's two triangles has no area.
        if (row == rows || column == columns) continue;
        if (row > 0) kish_add_triangle(&shape, i, i + 1, below);
        if (row < open_rows) kish_add_triangle(&shape, below, i + 1, below + 1);
    }
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}
