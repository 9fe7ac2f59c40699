// A solid from a scene's meshes.
#include "base/memory.h"
#include "csg/seams.h"
#include "csg/solid.h"
#include "geometry/placed.h"

#include <kish/node.h>
#include <string.h>

enum { MAX_TRIANGLES = 1 << 22 };

static void store3(float* out, f32x4 v) {
    memcpy(out, &v, 3 * sizeof *out);
}

static f32x4 unit(f32x4 v) {
    return kish_widen(kish_normalize_vec3(kish_narrow(v)), 0);
}

static void place_vertices(kish_engine* engine, const PlacedMesh* placed, float* out, uint32_t stride) {
    const Geometry* geometry = placed->geometry;
    Affine inverse = kish_invert_affine(&placed->world);
    for (Attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (!(geometry->attributes >> attribute & 1)) continue;
        const float* from = kish_attribute_of(engine, geometry, attribute);
        float* to = out + kish_solid_offset(attribute);
        for (uint32_t i = 0; i < geometry->vertex_count; i++, from += geometry->stride, to += stride) {
            if (attribute == ATTRIBUTE_POSITION) {
                store3(to, kish_apply_affine(&placed->world, (f32x4){from[0], from[1], from[2], 1}));
            } else if (attribute == ATTRIBUTE_NORMAL) {
                store3(to, unit(inverse.rows[0] * from[0] + inverse.rows[1] * from[1] + inverse.rows[2] * from[2]));
            } else if (attribute == ATTRIBUTE_TANGENT) {
                store3(to, unit(kish_apply_affine(&placed->world, (f32x4){from[0], from[1], from[2], 0})));
                to[3] = kish_is_mirroring(&placed->world) ? -from[3] : from[3];
            } else {
                memcpy(to, from, kish_attributes[attribute].floats * sizeof *to);
            }
        }
    }
}

static uint32_t stride_for(const PlacedMeshes* meshes) {
    AttributeSet attributes = 0;
    for (uint32_t i = 0; i < meshes->list.count; i++) attributes |= meshes->list.items[i].geometry->attributes;
    uint32_t stride = 0;
    for (Attribute each = 0; each < ATTRIBUTE_COUNT; each++) {
        if (attributes >> each & 1) stride = KISH_MAX(stride, kish_solid_offset(each) + kish_attributes[each].floats);
    }
    return stride;
}

static kish_result gather(kish_engine* engine, const PlacedMeshes* meshes, Solid* solid, SolidMesh* mesh) {
    mesh->stride = stride_for(meshes);
    const uint64_t counts[FIELD_COUNT] = {
        [FIELD_VERTICES] = meshes->vertex_count * mesh->stride,
        [FIELD_INDICES] = meshes->triangle_count * 3,
        [FIELD_RUN_STARTS] = meshes->list.count + 1,
        [FIELD_RUN_SOURCES] = meshes->list.count,
    };
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (counts[field] && !kish_resize(engine, &mesh->fields[field], counts[field], 4)) return kish_failure(engine);
    }
    float* vertices = mesh->fields[FIELD_VERTICES].items;
    uint32_t *starts = mesh->fields[FIELD_RUN_STARTS].items, *sources = mesh->fields[FIELD_RUN_SOURCES].items;
    for (uint32_t i = 0, first_vertex = 0; i < meshes->list.count; i++) {
        const PlacedMesh* placed = &meshes->list.items[i];
        if (!kish_keep_material(engine, solid, placed->material)) return kish_failure(engine);
        place_vertices(engine, placed, vertices + (size_t)first_vertex * mesh->stride, mesh->stride);
        uint32_t* indices = (uint32_t*)mesh->fields[FIELD_INDICES].items + starts[i];
        starts[i + 1] = starts[i] + kish_wind_outward(engine, placed, first_vertex, indices);
        sources[i] = kish_source_of(placed->material, placed->geometry->attributes);
        first_vertex += placed->geometry->vertex_count;
    }
    return kish_check_finite(engine, vertices, mesh->fields[FIELD_VERTICES].count * sizeof *vertices,
                             KISH_TEXT("a vertex"));
}

static kish_result import(kish_engine* engine, Solid* solid, const SolidMesh* mesh, const char* name) {
    kish_result result = kish_import_shape(solid->binding, mesh, &solid->shape);
    if (result) return result == KISH_ERROR_NOT_MANIFOLD ? kish_refuse_open_mesh(engine, mesh, name) : result;
    kish_csg_measures measures = kish_measure_solid_mesh(mesh);
    double none = measures.area * sqrt(measures.area) * 1e-12; // what rounding may leave of a flat one's volume
    if (measures.volume > none) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_NOT_MANIFOLD, "the mesh \"%s\" %s", name,
                     measures.volume < -none ? "is inside out" : "has no volume");
}

static kish_result fill(kish_engine* engine, Solid* solid, kish_node node) {
    PlacedMeshes meshes = {0};
    SolidMesh mesh = {0};
    kish_result result = kish_place_meshes(engine, &node, 1, MAX_TRIANGLES, &meshes);
    if (!result) result = gather(engine, &meshes, solid, &mesh);
    if (!result) result = kish_find_seams(engine, &mesh);
    if (!result) result = import(engine, solid, &mesh, kish_get_name(engine, node));
    kish_free_solid_mesh(engine, &mesh);
    kish_free(engine, meshes.list.items);
    return result;
}

kish_csg kish_create_csg_from_mesh(kish_engine* engine, kish_node node) {
    Solid* solid = kish_resolve_node(engine, node) ? kish_begin_solid(engine, kish_get_binding(engine)) : NULL;
    return solid ? kish_end_solid(engine, solid, fill(engine, solid, node)) : (kish_csg){0};
}
