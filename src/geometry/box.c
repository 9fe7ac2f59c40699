#include "geometry/shape.h"

// Each face's normal, and the directions in which u and v grow on it, as in Babylon.js.
static const int8_t FACES[6][3][3] = {
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}}, {{0, 0, -1}, {1, 0, 0}, {0, 1, 0}}, {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
    {{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0, 1, 0}, {0, 0, 1}, {-1, 0, 0}}, {{0, -1, 0}, {0, 0, 1}, {1, 0, 0}},
};
static const uint8_t CORNER_UVS[4][2] = {{1, 1}, {0, 1}, {0, 0}, {1, 0}};

kish_node kish_create_cuboid(kish_engine* engine, kish_vec3 size, const kish_faces* faces, kish_material material) {
    if (!kish_is_length(size.x) || !kish_is_length(size.y) || !kish_is_length(size.z)) {
        return KISH_REFUSE_SHAPE(engine, "a box's size must be positive");
    }
    Shape shape;
    if (!kish_begin_shape(engine, &shape, 24, 12, faces && faces->colors)) return (kish_node){0};
    for (uint32_t i = 0; i < 24; i++) {
        const int8_t (*face)[3] = FACES[i / 4];
        float u = CORNER_UVS[i % 4][0], v = CORNER_UVS[i % 4][1], corner[3];
        for (int axis = 0; axis < 3; axis++) {
            corner[axis] =
                (float)face[0][axis] / 2 + (float)face[1][axis] * (u - 0.5F) + (float)face[2][axis] * (v - 0.5F);
        }
        ShapeVertex* vertex =
            kish_add_vertex(&shape, (kish_vec3){corner[0] * size.x, corner[1] * size.y, corner[2] * size.z},
                            (kish_vec3){face[0][0], face[0][1], face[0][2]}, u, v);
        if (faces) kish_paint_vertex(vertex, faces, i / 4);
        if (i % 4 >= 2) kish_add_triangle(&shape, i / 4 * 4, i - 1, i);
    }
    return kish_wrap_in_mesh(engine, shape.geometry, material);
}

kish_node kish_create_box(kish_engine* engine, float size, kish_material material) {
    return kish_create_cuboid(engine, (kish_vec3){size, size, size}, NULL, material);
}
