#include "geometry/shape.h"
#include "scene/attachment.h"

#include <string.h>

static void turn_over(kish_engine* engine, const Geometry* geometry, uint32_t first_vertex, uint32_t first_index) {
    uint32_t* indices = kish_indices_of(engine, geometry);
    for (uint32_t i = first_index; i < geometry->index_count; i += 3) {
        uint32_t first = indices[i];
        indices[i] = indices[i + 2] + first_vertex;
        indices[i + 1] += first_vertex;
        indices[i + 2] = first + first_vertex;
    }
    if (!(geometry->attributes >> ATTRIBUTE_NORMAL & 1)) return;
    float* normals = kish_attribute_of(engine, geometry, ATTRIBUTE_NORMAL);
    for (size_t i = first_vertex; i < geometry->vertex_count; i++) {
        kish_vec3* normal = (kish_vec3*)(normals + i * geometry->stride);
        *normal = kish_scale_vec3(*normal, -1);
    }
}

kish_result kish_set_sides(kish_engine* engine, kish_node mesh, kish_sides sides) {
    uint32_t node = kish_resolve_mesh(engine, mesh);
    if (!node) return kish_failure(engine);
    const Geometry* front = engine->nodes.contents.items[node].geometry;
    if (sides > KISH_SIDES_BOTH || front->topology != KISH_TOPOLOGY_TRIANGLES) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "sides must be known, and belong to triangles");
    }
    if (sides == KISH_SIDES_FRONT) return KISH_OK;
    if (kish_deformer_of(&engine->nodes.contents.items[node])) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the mesh would lose its skin or morph targets: make its material double-sided instead");
    }
    uint32_t copies = sides == KISH_SIDES_BOTH ? 2 : 1, vertices = front->vertex_count;
    uint32_t indices = front->index_count / 3 * 3;
    Geometry* geometry = kish_begin_geometry(engine, front->attributes, vertices * copies, indices * copies);
    if (!geometry) return kish_failure(engine);
    size_t floats = (size_t)vertices * front->stride;
    for (size_t copy = 0; copy < copies; copy++) {
        memcpy(kish_indices_of(engine, geometry) + copy * indices, kish_indices_of(engine, front),
               indices * sizeof(uint32_t));
        memcpy(kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION) + copy * floats,
               kish_attribute_of(engine, front, ATTRIBUTE_POSITION), floats * sizeof(float));
    }
    turn_over(engine, geometry, (copies - 1) * vertices, (copies - 1) * indices);
    geometry->clockwise = front->clockwise;
    geometry->box = front->box;
    kish_result result = kish_set_geometry(engine, mesh, (kish_geometry){geometry->object.id});
    kish_disown(engine, geometry);
    return result;
}
