#include "scene/geometry.h"

#include <math.h>

enum { MAX_SEGMENTS = 1024 };

kish_sphere_def kish_default_sphere_def(void) {
    return (kish_sphere_def){KISH_COOKIE, .diameter = 1, .segments = 32};
}

static Geometry* build_sphere(kish_engine* engine, const kish_sphere_def* def) {
    if (kish_check_def(engine, def)) return NULL;
    if (!(def->diameter > 0 && def->diameter < INFINITY) || def->segments < 1 || def->segments > MAX_SEGMENTS) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a sphere needs a positive diameter and 1 to %d segments",
                  MAX_SEGMENTS);
        return NULL;
    }
    uint32_t rows = def->segments + 2, columns = rows * 2;
    Geometry* geometry =
        kish_begin_geometry(engine, SHAPE_ATTRIBUTES, (rows + 1) * (columns + 1), (rows - 1) * columns * 6);
    if (!geometry) return NULL;

    float* vertex = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    uint32_t* index = kish_indices_of(engine, geometry);
    for (uint32_t i = 0; i < geometry->vertex_count; i++, vertex += geometry->stride) {
        uint32_t row = i / (columns + 1), column = i % (columns + 1), below = i + columns + 1;
        float u = vertex[6] = (float)column / (float)columns;
        float v = (float)row / (float)rows;
        vertex[7] = 1 - v; // Babylon.js counts v from an image's bottom row
        float ring = sinf(v * KISH_PI);
        vertex[3] = ring * cosf(u * 2 * KISH_PI);
        vertex[4] = cosf(v * KISH_PI);
        vertex[5] = -ring * sinf(u * 2 * KISH_PI);
        for (int axis = 0; axis < 3; axis++) vertex[axis] = vertex[3 + axis] * def->diameter / 2;

        // At a pole, one of the cell's two triangles has no area.
        if (row == rows || column == columns) continue;
        const uint32_t cell[] = {i, i + 1, below, below, i + 1, below + 1};
        for (int corner = row == 0 ? 3 : 0; corner < (row == rows - 1 ? 3 : 6); corner++) *index++ = cell[corner];
    }
    return geometry;
}

kish_node kish_create_sphere(kish_engine* engine, const kish_sphere_def* def, kish_material material) {
    kish_sphere_def defaults = kish_default_sphere_def();
    return kish_wrap_in_mesh(engine, build_sphere(engine, def ? def : &defaults), material);
}
