#include "scene/geometry.h"

#include <math.h>
#include <string.h>

static void finish_geometry(kish_engine* engine, void* object) {
    kish_return_block(engine, &engine->geometry, &((Geometry*)object)->block);
    kish_release(engine, ((Geometry*)object)->bvh);
}

const ObjectType kish_geometry_type = {KISH_TEXT("geometry"), finish_geometry};

Geometry* kish_place_geometry(kish_engine* engine, AttributeSet attributes, uint32_t vertex_count,
                              uint32_t index_count) {
    Geometry* geometry = kish_create_object(engine, &kish_geometry_type, sizeof *geometry);
    uint32_t stride = kish_attribute_offset(attributes, ATTRIBUTE_COUNT);
    // A draw counts vertices from the heap's start, so they begin at a multiple of their stride.
    uint64_t words = index_count + ((uint64_t)vertex_count + 1) * stride;
    if (!geometry || kish_take_block(engine, &engine->geometry, words * sizeof(float), &geometry->block)) {
        kish_disown(engine, geometry);
        return NULL;
    }
    geometry->attributes = attributes;
    geometry->stride = stride;
    geometry->vertex_count = vertex_count;
    geometry->index_count = index_count;
    geometry->first_index = geometry->block.offset / sizeof(uint32_t);
    geometry->first_vertex = (geometry->first_index + index_count + stride - 1) / stride;
    return geometry;
}

Geometry* kish_begin_geometry(kish_engine* engine, AttributeSet attributes, uint32_t vertex_count,
                              uint32_t index_count) {
    Geometry* geometry = kish_place_geometry(engine, attributes, vertex_count, index_count);
    if (geometry) memset(kish_touch_block(&engine->geometry, geometry->block), 0, geometry->block.size);
    return geometry;
}

float* kish_attribute_of(kish_engine* engine, const Geometry* geometry, Attribute attribute) {
    return (float*)engine->geometry.mirror.bytes.items + (size_t)geometry->first_vertex * geometry->stride +
           kish_attribute_offset(geometry->attributes, attribute);
}

uint32_t* kish_indices_of(kish_engine* engine, const Geometry* geometry) {
    return (uint32_t*)engine->geometry.mirror.bytes.items + geometry->first_index;
}

bool kish_measure_points(const float* position, size_t stride, uint32_t count, Box* box) {
    f32x4 min = {position[0], position[1], position[2], 1}, max = min, poison = {0};
    for (uint32_t i = 0; i < count; i++, position += stride) {
        f32x4 point = {position[0], position[1], position[2], 1};
        min = kish_min4(min, point);
        max = kish_max4(max, point);
        poison += point * 0; // NaN from any value that is not finite
    }
    *box = kish_box_between(min, max);
    return !kish_any4(poison != 0);
}

const char* kish_seal_geometry(kish_engine* engine, Geometry* geometry) {
    const uint32_t* indices = kish_indices_of(engine, geometry);
    uint32_t highest = 0;
    for (uint32_t i = 0; i < geometry->index_count; i++) highest = KISH_MAX(highest, indices[i]);
    if (highest >= geometry->vertex_count) return KISH_TEXT("an index is out of range for the vertices");

    const float* positions = kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION);
    bool finite = kish_measure_points(positions, geometry->stride, geometry->vertex_count, &geometry->box);
    return finite ? NULL : KISH_TEXT("a vertex's position is NaN or infinite");
}

bool kish_accept_geometry(kish_engine* engine, Geometry* geometry) {
    const char* flaw = geometry ? kish_seal_geometry(engine, geometry) : NULL;
    if (flaw) KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s", flaw);
    return geometry && !flaw;
}

kish_geometry kish_create_geometry(kish_engine* engine, const kish_geometry_data* data) {
    if (!data || !data->positions || !data->vertex_count || data->topology > KISH_TOPOLOGY_POINTS) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a geometry needs positions and a known topology");
        return (kish_geometry){0};
    }
    const float* arrays[ATTRIBUTE_COUNT] = {data->positions, data->normals, data->tangents,
                                            data->uvs,       data->uvs2,    data->colors};
    AttributeSet attributes = 0;
    for (uint32_t i = 0; i < ATTRIBUTE_COUNT; i++) attributes |= arrays[i] ? 1U << i : 0;
    uint32_t index_count = data->indices ? data->index_count : data->vertex_count;
    Geometry* geometry = kish_begin_geometry(engine, attributes, data->vertex_count, index_count);
    if (!geometry) return (kish_geometry){0};
    geometry->topology = data->topology;
    geometry->clockwise = data->clockwise;

    uint32_t* indices = kish_indices_of(engine, geometry);
    for (uint32_t i = 0; i < index_count; i++) indices[i] = data->indices ? data->indices[i] : i;
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        size_t floats = kish_attributes[attribute].floats;
        float* out = kish_attribute_of(engine, geometry, attribute);
        for (size_t i = 0; arrays[attribute] && i < data->vertex_count; i++) {
            memcpy(out + i * geometry->stride, arrays[attribute] + i * floats, floats * sizeof(float));
        }
    }
    if (kish_accept_geometry(engine, geometry)) return (kish_geometry){geometry->object.id};
    kish_disown(engine, geometry);
    return (kish_geometry){0};
}

kish_bounds kish_get_geometry_bounds(kish_engine* engine, kish_geometry handle) {
    const Geometry* geometry = kish_resolve(engine, &kish_geometry_type, handle.id);
    if (!geometry) return (kish_bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    const Box* box = &geometry->box;
    return (kish_bounds){kish_narrow(box->center - box->extent), kish_narrow(box->center + box->extent)};
}

kish_result kish_release_geometry(kish_engine* engine, kish_geometry geometry) {
    return kish_disown_handle(engine, &kish_geometry_type, geometry.id);
}
