// Reading a geometry back.
#include "scene/geometry.h"

#include <kish/geometry.h>
#include <string.h>

static bool has(const Geometry* geometry, Attribute attribute) {
    return geometry->attributes >> attribute & 1;
}

kish_geometry_info kish_get_geometry_info(kish_engine* engine, kish_geometry handle) {
    const Geometry* geometry = kish_resolve(engine, &kish_geometry_type, handle.id);
    if (!geometry) return (kish_geometry_info){0};
    return (kish_geometry_info){
        geometry->vertex_count,       geometry->index_count,           geometry->topology,
        geometry->clockwise,          has(geometry, ATTRIBUTE_NORMAL), has(geometry, ATTRIBUTE_TANGENT),
        has(geometry, ATTRIBUTE_UV0), has(geometry, ATTRIBUTE_UV1),    has(geometry, ATTRIBUTE_COLOR)};
}

kish_result kish_read_geometry(kish_engine* engine, kish_geometry handle, const kish_geometry_arrays* room) {
    const Geometry* geometry = kish_resolve(engine, &kish_geometry_type, handle.id);
    if (!geometry) return kish_failure(engine);
    if (!room) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the arrays are NULL");
    float* arrays[ATTRIBUTE_COUNT] = {room->positions, room->normals, room->tangents,
                                      room->uvs,       room->uvs2,    room->colors};
    bool fits = !room->indices || room->index_capacity >= geometry->index_count;
    for (Attribute each = 0; each < ATTRIBUTE_COUNT; each++) {
        if (!arrays[each]) continue;
        fits &= room->vertex_capacity >= geometry->vertex_count;
        if (has(geometry, each)) continue;
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the geometry has no %s", kish_attributes[each].name);
    }
    if (!fits) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the geometry needs room for %u vertices and %u indices",
                         geometry->vertex_count, geometry->index_count);
    }
    if (room->indices)
        memcpy(room->indices, kish_indices_of(engine, geometry), geometry->index_count * sizeof(uint32_t));
    for (Attribute each = 0; each < ATTRIBUTE_COUNT; each++) {
        size_t floats = kish_attributes[each].floats;
        const float* in = kish_attribute_of(engine, geometry, each);
        for (size_t i = 0; arrays[each] && i < geometry->vertex_count; i++) {
            memcpy(arrays[each] + i * floats, in + i * geometry->stride, floats * sizeof(float));
        }
    }
    return KISH_OK;
}
