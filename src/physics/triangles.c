// Points and triangles for shapes, from meshes and from heights.
#include "geometry/placed.h"
#include "physics/physics.h"

// From a node's space to that of an ancestor.
static Affine relative_to(const Nodes* nodes, uint32_t node, uint32_t root) {
    Affine matrix = kish_worlds(nodes)[0];
    for (; node != root; node = nodes->links.items[node].parent) {
        Affine local = kish_compose_affine(&nodes->links.items[node].local);
        matrix = kish_multiply_affine(&local, &matrix);
    }
    return matrix;
}

static kish_result add_box(kish_engine* engine, const Geometry* geometry, const Affine* matrix, Points* points) {
    if (!KISH_RESIZE(engine, *points, (uint64_t)points->count + 2)) return kish_failure(engine);
    BoxSpan span = kish_span_of(kish_transform_box(matrix, &geometry->box));
    points->items[points->count - 2] = kish_narrow(span.min);
    points->items[points->count - 1] = kish_narrow(span.max);
    return KISH_OK;
}

static kish_result add_mesh(kish_engine* engine, const Geometry* geometry, const Affine* matrix, Triangles* triangles) {
    uint32_t first_point = triangles->points.count, first_index = triangles->indices.count;
    uint32_t index_count = geometry->topology == KISH_TOPOLOGY_TRIANGLES ? geometry->index_count / 3 * 3 : 0;
    if (!KISH_RESIZE(engine, triangles->points, (uint64_t)first_point + geometry->vertex_count) ||
        !KISH_RESIZE(engine, triangles->indices, (uint64_t)first_index + index_count)) {
        return kish_failure(engine);
    }
    const float* position = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    for (uint32_t i = 0; i < geometry->vertex_count; i++, position += geometry->stride) {
        f32x4 point = kish_apply_affine(matrix, (f32x4){position[0], position[1], position[2], 1});
        triangles->points.items[first_point + i] = kish_narrow(point);
    }
    PlacedMesh mesh = {geometry, .world = *matrix};
    if (index_count) kish_wind_outward(engine, &mesh, first_point, triangles->indices.items + first_index);
    return KISH_OK;
}

kish_result kish_gather_triangles(kish_engine* engine, kish_node handle, bool only_boxes, Triangles* triangles) {
    const Nodes* nodes = &engine->nodes;
    uint32_t root = kish_resolve_node(engine, handle);
    if (!root) return kish_failure(engine);
    for (uint32_t node = root; node;) {
        // A node with a body of its own moves by itself, and so is no part of this shape.
        if (node != root && kish_find_attachment(engine, node, &kish_body_type)) {
            node = kish_skip_node(nodes->links.items, root, node);
            continue;
        }
        const Geometry* geometry = nodes->contents.items[node].geometry;
        if (geometry) {
            Affine matrix = relative_to(nodes, node, root);
            KISH_TRY(only_boxes ? add_box(engine, geometry, &matrix, &triangles->points)
                                : add_mesh(engine, geometry, &matrix, triangles));
        }
        node = kish_next_node(nodes->links.items, root, node);
    }
    if (!triangles->points.count) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "there is no mesh at or below the node to make a shape of");
    }
    return kish_check_magnitudes(engine, triangles->points.items, triangles->points.count * sizeof(kish_vec3),
                                 KISH_TEXT("the mesh"));
}

kish_result kish_triangulate_heights(kish_engine* engine, const kish_physics_shape_def* def, Triangles* triangles) {
    uint32_t columns = def->samples_x, rows = def->samples_z;
    if (!KISH_RESIZE(engine, triangles->points, columns * rows) ||
        !KISH_RESIZE(engine, triangles->indices, (columns - 1) * (rows - 1) * 6)) {
        return kish_failure(engine);
    }
    uint32_t* index = triangles->indices.items;
    for (uint32_t i = 0; i < columns * rows; i++) {
        uint32_t x = i % columns, z = i / columns;
        triangles->points.items[i] = (kish_vec3){(float)x * def->size.x / (float)(columns - 1), def->heights[i],
                                                 (float)z * def->size.z / (float)(rows - 1)};
        const uint32_t corners[] = {i, i + columns, i + columns + 1, i, i + columns + 1, i + 1};
        for (int j = 0; j < 6 && x + 1 < columns && z + 1 < rows; j++) *index++ = corners[j];
    }
    return KISH_OK;
}
