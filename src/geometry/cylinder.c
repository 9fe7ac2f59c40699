#include "geometry/shape.h"

enum { BOTTOM, SIDE, TOP };

kish_cylinder_def kish_default_cylinder_def(void) {
    return (kish_cylinder_def){KISH_COOKIE,        .height = 2,       .diameter_top = 1, .diameter_bottom = 1,
                               .tessellation = 24, .subdivisions = 1, .arc = 1,          .caps = KISH_CAPS_BOTH};
}

static kish_vec3 way_out(const kish_cylinder_def* def, uint32_t step) {
    float angle = kish_ratio(step, def->tessellation) * 2 * KISH_PI * def->arc;
    return (kish_vec3){cosf(angle), 0, -sinf(angle)};
}

static void add_side(Shape* shape, const kish_cylinder_def* def) {
    float slope = (def->diameter_bottom - def->diameter_top) / 2 / def->height;
    uint32_t ring = def->tessellation + 1;
    for (uint32_t row = 0; row <= def->subdivisions; row++) {
        float v = kish_ratio(row, def->subdivisions);
        float radius = (def->diameter_bottom + v * (def->diameter_top - def->diameter_bottom)) / 2;
        for (uint32_t step = 0; step < ring; step++) {
            uint32_t here = shape->vertex_count;
            kish_vec3 out = way_out(def, step), position = {out.x * radius, (v - 0.5F) * def->height, out.z * radius};
            kish_vec3 normal = kish_normalize_vec3((kish_vec3){out.x, slope, out.z});
            kish_paint_vertex(kish_add_vertex(shape, position, normal, kish_ratio(step, def->tessellation), v),
                              &def->faces, SIDE);
            if (row == def->subdivisions || step == def->tessellation) continue;
            kish_add_triangle(shape, here, here + ring, here + 1);
            kish_add_triangle(shape, here + ring + 1, here + 1, here + ring);
        }
    }
}

static void add_cap(Shape* shape, const kish_cylinder_def* def, uint32_t face) {
    bool top = face == TOP;
    kish_vec3 normal = {0, top ? 1 : -1, 0};
    float radius = (top ? def->diameter_top : def->diameter_bottom) / 2, y = normal.y * def->height / 2;
    uint32_t center = shape->vertex_count;
    kish_paint_vertex(kish_add_vertex(shape, (kish_vec3){0, y, 0}, normal, 0.5F, 0.5F), &def->faces, face);
    for (uint32_t step = 0; step <= def->tessellation; step++) {
        kish_vec3 out = way_out(def, step), position = {out.x * radius, y, out.z * radius};
        kish_paint_vertex(kish_add_vertex(shape, position, normal, (out.x + 1) / 2, (out.z + 1) / 2), &def->faces,
                          face);
        if (step) kish_add_triangle(shape, center, center + step + top, center + step + !top);
    }
}

kish_node kish_create_cylinder(kish_engine* engine, const kish_cylinder_def* given, kish_material material) {
    kish_cylinder_def def = given ? *given : kish_default_cylinder_def();
    if (kish_check_def(engine, &def)) return (kish_node){0};
    if (!kish_is_length(def.height) || def.diameter_top < 0 || def.diameter_bottom < 0 ||
        !kish_is_length(def.diameter_top + def.diameter_bottom) || !kish_is_steps(def.tessellation, 3) ||
        !kish_is_steps(def.subdivisions, 1) || !kish_is_part(def.arc) || def.caps > KISH_CAPS_BOTH) {
        return KISH_REFUSE_SHAPE(
            engine,
            "a cylinder needs a positive height, a positive diameter and no negative one, a "
            "tessellation of 3 to %d, 1 to %d subdivisions, an arc above 0 and up to 1, and known caps",
            MAX_STEPS, MAX_STEPS);
    }
    uint64_t steps = def.tessellation, rows = def.subdivisions, caps = (def.caps + 1) / 2;
    Shape shape;
    if (!kish_begin_shape(engine, &shape, (rows + 1) * (steps + 1) + caps * (steps + 2), (2 * rows + caps) * steps,
                          def.faces.colors)) {
        return (kish_node){0};
    }
    add_side(&shape, &def);
    if (def.caps & KISH_CAPS_START) add_cap(&shape, &def, BOTTOM);
    if (def.caps & KISH_CAPS_END) add_cap(&shape, &def, TOP);
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}
