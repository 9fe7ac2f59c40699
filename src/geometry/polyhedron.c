#include "geometry/shape.h"
#include "geometry/solids.h"

kish_polyhedron_def kish_default_polyhedron_def(void) {
    return (kish_polyhedron_def){KISH_COOKIE, .size = {1, 1, 1}};
}

// The corners of all its faces together; 0 if a face is at fault.
static uint64_t count_face_corners(const kish_solid* solid) {
    uint64_t total = 0;
    const uint32_t* face = solid->corners ? solid->faces : NULL;
    for (uint32_t f = 0; face && f < solid->face_count; f++, face += face[0] + 1) {
        if (!kish_is_steps(face[0], 3)) return 0;
        for (uint32_t i = 1; i <= face[0]; i++) {
            if (face[i] >= solid->corner_count) return 0;
        }
        total += face[0];
    }
    return total;
}

static ShapeVertex* add_corner(Shape* shape, kish_vec3 corner, kish_vec3 size, float u, float v) {
    return kish_add_vertex(shape, (kish_vec3){corner.x * size.x, corner.y * size.y, corner.z * size.z}, (kish_vec3){0},
                           u, v);
}

// Its image is that of a regular polygon with one side along the bottom.
static void add_flat_face(Shape* shape, const kish_polyhedron_def* def, const kish_solid* solid, const uint32_t* face,
                          uint32_t index) {
    uint32_t first = shape->vertex_count, count = face[0];
    float half_side = tanf(KISH_PI / (float)count) / 2;
    for (uint32_t i = 0; i < count; i++) {
        float angle = kish_ratio(i, count) * 2 * KISH_PI, cosine = cosf(angle), sine = sinf(angle);
        float u = 0.5F + half_side * cosine - sine / 2, v = half_side * sine + cosine / 2 - 0.5F;
        kish_paint_vertex(add_corner(shape, solid->corners[face[i + 1]], def->size, u, v), &def->faces, index);
        if (i >= 2) kish_add_triangle(shape, first, first + i, first + i - 1);
    }
}

kish_node kish_create_polyhedron(kish_engine* engine, const kish_polyhedron_def* given, kish_material material) {
    kish_polyhedron_def def = given ? *given : kish_default_polyhedron_def();
    if (kish_check_def(engine, &def)) return (kish_node){0};
    if (def.type > KISH_ELONGATED_PENTAGONAL_CUPOLA || !kish_is_length(def.size.x) || !kish_is_length(def.size.y) ||
        !kish_is_length(def.size.z)) {
        return KISH_REFUSE_SHAPE(engine, "a polyhedron needs a known type and a positive size");
    }
    const kish_solid* solid = def.custom ? def.custom : &kish_solids[def.type];
    uint64_t corners = count_face_corners(solid);
    if (!corners) {
        return KISH_REFUSE_SHAPE(engine, "a solid needs faces, each with 3 to %d of its corners", MAX_STEPS);
    }
    Shape shape;
    if (!kish_begin_shape(engine, &shape, def.smooth ? solid->corner_count : corners,
                          corners - 2ULL * solid->face_count, def.faces.colors && !def.smooth)) {
        return (kish_node){0};
    }
    for (uint32_t i = 0; def.smooth && i < solid->corner_count; i++)
        add_corner(&shape, solid->corners[i], def.size, 0, 0);
    const uint32_t* face = solid->faces;
    for (uint32_t f = 0; f < solid->face_count; f++, face += face[0] + 1) {
        if (!def.smooth) add_flat_face(&shape, &def, solid, face, f);
        for (uint32_t i = 3; def.smooth && i <= face[0]; i++) kish_add_triangle(&shape, face[1], face[i], face[i - 1]);
    }
    kish_smooth_normals(engine, shape.geometry);
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}
