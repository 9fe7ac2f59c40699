// Geometries and meshes from a solid.
#include "base/memory.h"
#include "base/sort.h"
#include "csg/solid.h"

#include <kish/node.h>
#include <string.h>

typedef struct Reading {
    SolidMesh mesh;
    SortItems runs; // those with any triangles, by their source
    // For each vertex: its number among those of the latest run that used it, counted on from all earlier runs'.
    uint32_t* numbers;
    uint32_t numbered;
} Reading;

static kish_result begin_reading(kish_engine* engine, kish_csg handle, Reading* reading) {
    const Solid* solid = kish_resolve(engine, &kish_solid_type, handle.id);
    if (!solid) return kish_failure(engine);
    KISH_TRY(kish_export_shape(solid->binding, solid->shape, &reading->mesh));
    const Array* fields = reading->mesh.fields;
    if (!fields[FIELD_INDICES].count) return KISH_OK;
    const uint32_t *starts = fields[FIELD_RUN_STARTS].items, *sources = fields[FIELD_RUN_SOURCES].items;
    if (!KISH_RESERVE(engine, reading->runs, fields[FIELD_RUN_SOURCES].count)) return kish_failure(engine);
    for (uint32_t run = 0; run < fields[FIELD_RUN_SOURCES].count; run++) {
        if (starts[run] < starts[run + 1]) reading->runs.items[reading->runs.count++] = (SortItem){sources[run], run};
    }
    reading->numbers = kish_allocate(engine, fields[FIELD_VERTICES].count / reading->mesh.stride * sizeof(uint32_t));
    return reading->numbers && kish_sort(engine, &reading->runs) ? KISH_OK : kish_failure(engine);
}

static void end_reading(kish_engine* engine, Reading* reading) {
    kish_free_solid_mesh(engine, &reading->mesh);
    kish_free(engine, reading->runs.items);
    kish_free(engine, reading->numbers);
}

static void turn_to_unit(float* direction, float sign) {
    kish_vec3 unit = kish_normalize_vec3((kish_vec3){direction[0] * sign, direction[1] * sign, direction[2] * sign});
    memcpy(direction, &unit, sizeof unit);
}

// What was subtracted is seen from within. Its normals turn round, and its tangent and bitangent still follow the UVs.
static void copy_vertex(float* to, const float* from, AttributeSet attributes, bool turned_over) {
    for (Attribute attribute = 0; attributes >> attribute; attribute++) {
        if (!(attributes >> attribute & 1)) continue;
        uint32_t floats = kish_attributes[attribute].floats;
        for (uint32_t i = 0; i < floats; i++) to[i] = from[kish_solid_offset(attribute) + i];
        if (attribute == ATTRIBUTE_NORMAL) turn_to_unit(to, turned_over ? -1 : 1);
        if (attribute == ATTRIBUTE_TANGENT) {
            turn_to_unit(to, 1);
            to[3] = (to[3] < 0) != turned_over ? -1 : 1;
        }
        to += floats;
    }
}

// Numbers the vertices of these runs, and gives their count. With a geometry, it fills that in too.
static uint32_t walk_runs(kish_engine* engine, Reading* reading, uint32_t begin, uint32_t end, Geometry* geometry) {
    const Array* fields = reading->mesh.fields;
    const uint32_t *starts = fields[FIELD_RUN_STARTS].items, *indices = fields[FIELD_INDICES].items;
    uint32_t* out = geometry ? kish_indices_of(engine, geometry) : NULL;
    float* vertices = geometry ? kish_attribute_of(engine, geometry, ATTRIBUTE_POSITION) : NULL;
    uint32_t first = reading->numbered;
    for (; begin < end; begin++) {
        uint32_t run = reading->runs.items[begin].value, before = reading->numbered;
        bool turned_over = ((const uint8_t*)fields[FIELD_RUN_FLAGS].items)[run] & RUN_TURNED_OVER;
        for (uint32_t i = starts[run]; i < starts[run + 1]; i++) {
            uint32_t vertex = indices[i + 2 - i % 3 * 2]; // wound as Kish's own shapes are
            bool is_new = reading->numbers[vertex] <= before;
            if (is_new) reading->numbers[vertex] = ++reading->numbered;
            if (!geometry) continue;
            *out = reading->numbers[vertex] - first - 1;
            const float* from = (const float*)fields[FIELD_VERTICES].items + (size_t)vertex * reading->mesh.stride;
            if (is_new)
                copy_vertex(vertices + (size_t)*out * geometry->stride, from, geometry->attributes, turned_over);
            out++;
        }
    }
    return reading->numbered - first;
}

// Not yet sealed. NULL on failure.
static Geometry* geometry_of(kish_engine* engine, Reading* reading, uint32_t begin, uint32_t end) {
    const uint32_t* starts = reading->mesh.fields[FIELD_RUN_STARTS].items;
    AttributeSet attributes = SOURCE_ATTRIBUTES;
    uint32_t index_count = 0;
    for (const SortItem* run = reading->runs.items + begin; run < reading->runs.items + end; run++) {
        attributes &= (AttributeSet)run->key;
        index_count += starts[run->value + 1] - starts[run->value];
    }
    uint32_t vertex_count = walk_runs(engine, reading, begin, end, NULL);
    Geometry* geometry = kish_begin_geometry(engine, attributes, vertex_count, index_count);
    if (geometry) walk_runs(engine, reading, begin, end, geometry);
    return geometry;
}

kish_geometry kish_create_geometry_from_csg(kish_engine* engine, kish_csg solid) {
    Reading reading = {0};
    kish_result result = begin_reading(engine, solid, &reading);
    if (!result && !reading.runs.count) result = KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the solid is empty");
    Geometry* geometry = result ? NULL : geometry_of(engine, &reading, 0, reading.runs.count);
    end_reading(engine, &reading);
    if (kish_accept_geometry(engine, geometry)) return (kish_geometry){kish_id_of(geometry)};
    kish_disown(engine, geometry);
    return (kish_geometry){0};
}

static kish_result add_meshes(kish_engine* engine, Reading* reading, kish_node root) {
    for (uint32_t begin = 0, end = 0; begin < reading->runs.count; begin = end) {
        uint64_t source = reading->runs.items[begin].key;
        while (end < reading->runs.count && reading->runs.items[end].key == source) end++;
        kish_material material = {kish_id_of(kish_core(engine)->objects.items[source >> ATTRIBUTE_COUNT].object)};
        kish_node mesh = kish_wrap_in_mesh(engine, geometry_of(engine, reading, begin, end), material);
        KISH_TRY(kish_attach_node(engine, mesh, root));
    }
    return KISH_OK;
}

kish_node kish_create_meshes_from_csg(kish_engine* engine, kish_csg solid) {
    Reading reading = {0};
    kish_node root = begin_reading(engine, solid, &reading) ? (kish_node){0} : kish_create_transform_node(engine, NULL);
    if (root.id && add_meshes(engine, &reading, root)) {
        kish_destroy_node(engine, root);
        root.id = 0;
    }
    end_reading(engine, &reading);
    return root;
}
