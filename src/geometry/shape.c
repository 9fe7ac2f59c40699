#include "geometry/shape.h"

kish_result kish_check_shape_size(kish_engine* engine, uint64_t vertex_count) {
    if (vertex_count <= MAX_SHAPE_VERTICES) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a shape may have up to %d vertices", MAX_SHAPE_VERTICES);
}

bool kish_begin_shape(kish_engine* engine, Shape* shape, uint64_t vertex_count, uint64_t triangle_count, bool colored) {
    if (kish_check_shape_size(engine, KISH_MAX(vertex_count, triangle_count / 2))) return false;
    Geometry* geometry = kish_begin_geometry(engine, SHAPE_ATTRIBUTES | (colored ? 1U << ATTRIBUTE_COLOR : 0),
                                             (uint32_t)vertex_count, (uint32_t)triangle_count * 3);
    if (!geometry) return false;
    *shape =
        (Shape){geometry, kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION), kish_indices_of(engine, geometry)};
    return true;
}

void kish_paint_vertex(ShapeVertex* vertex, const kish_faces* faces, uint32_t face) {
    if (faces->colors) vertex->color = faces->colors[face];
    if (!faces->uvs) return;
    const kish_uv_rect* rect = &faces->uvs[face];
    vertex->u = rect->left + (rect->right - rect->left) * vertex->u;
    vertex->v = rect->top + (rect->bottom - rect->top) * vertex->v;
}

void kish_smooth_normals(kish_engine* engine, const Geometry* geometry) {
    float* vertices = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    const uint32_t* indices = kish_indices_of(engine, geometry);
    size_t stride = geometry->stride, end = geometry->vertex_count * stride;
    for (size_t at = 0; at < end; at += stride) ((ShapeVertex*)(vertices + at))->normal = (kish_vec3){0};
    for (uint32_t i = 0; i + 2 < geometry->index_count; i += 3) {
        ShapeVertex* corners[3];
        for (uint32_t k = 0; k < 3; k++) corners[k] = (ShapeVertex*)(vertices + indices[i + k] * stride);
        kish_vec3 back = kish_subtract_vec3(corners[0]->position, corners[1]->position);
        kish_vec3 on = kish_subtract_vec3(corners[2]->position, corners[1]->position);
        kish_vec3 normal =
            kish_normalize_vec3(geometry->clockwise ? kish_cross_vec3(on, back) : kish_cross_vec3(back, on));
        for (uint32_t k = 0; k < 3; k++) corners[k]->normal = kish_add_vec3(corners[k]->normal, normal);
    }
    for (size_t at = 0; at < end; at += stride) {
        ShapeVertex* vertex = (ShapeVertex*)(vertices + at);
        vertex->normal = kish_normalize_vec3(vertex->normal);
    }
}
