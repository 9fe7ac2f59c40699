#include "scene/geometry.h"

#include <math.h>

// Each face's normal, and the directions in which u and v grow on it, as in Babylon.js.
static const int8_t FACES[6][3][3] = {
    {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}}, {{0, 0, -1}, {1, 0, 0}, {0, 1, 0}}, {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
    {{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0, 1, 0}, {0, 0, 1}, {-1, 0, 0}}, {{0, -1, 0}, {0, 0, 1}, {1, 0, 0}},
};
static const uint8_t CORNER_UVS[4][2] = {{1, 1}, {0, 1}, {0, 0}, {1, 0}};
static const uint8_t FACE_INDICES[6] = {0, 1, 2, 0, 2, 3};

kish_node kish_create_box(kish_engine* engine, float size, kish_material material) {
    if (!(size > 0 && size < INFINITY)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a box's size must be positive");
        return (kish_node){0};
    }
    Geometry* geometry = kish_begin_geometry(engine, SHAPE_ATTRIBUTES, 24, 36);
    if (!geometry) return (kish_node){0};
    float* vertex = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    for (uint32_t i = 0; i < geometry->vertex_count; i++, vertex += geometry->stride) {
        const int8_t (*face)[3] = FACES[i / 4];
        float u = vertex[6] = CORNER_UVS[i % 4][0];
        float v = CORNER_UVS[i % 4][1];
        vertex[7] = 1 - v; // Babylon.js counts v from an image's bottom row
        for (int axis = 0; axis < 3; axis++) {
            vertex[3 + axis] = face[0][axis];
            vertex[axis] =
                size * (vertex[3 + axis] / 2 + (float)face[1][axis] * (u - 0.5F) + (float)face[2][axis] * (v - 0.5F));
        }
    }
    uint32_t* indices = kish_indices_of(engine, geometry);
    for (uint32_t i = 0; i < geometry->index_count; i++) indices[i] = i / 6 * 4 + FACE_INDICES[i % 6];
    return kish_wrap_in_mesh(engine, geometry, material);
}
