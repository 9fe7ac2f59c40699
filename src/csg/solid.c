// Solids, their combinations and their measures.
#include "csg/solid.h"

#include "base/memory.h"

static void finish(kish_engine* engine, void* object) {
    Solid* solid = object;
    kish_delete_shape(solid->binding, solid->shape);
    kish_release(engine, solid->binding);
    for (uint32_t i = 0; i < solid->materials.count; i++) kish_release(engine, solid->materials.items[i]);
    kish_free(engine, solid->materials.items);
}

const ObjectType kish_solid_type = {KISH_TEXT("solid"), finish};

Solid* kish_begin_solid(kish_engine* engine, Binding* binding) {
    Solid* solid = binding ? kish_create_object(engine, &kish_solid_type, sizeof *solid) : NULL;
    if (solid) solid->binding = kish_retain(binding);
    return solid;
}

kish_csg kish_end_solid(kish_engine* engine, Solid* solid, kish_result result) {
    if (!result) return (kish_csg){kish_id_of(solid)};
    kish_disown(engine, solid);
    return (kish_csg){0};
}

bool kish_keep_material(kish_engine* engine, Solid* solid, Object* material) {
    for (uint32_t i = 0; i < solid->materials.count; i++) {
        if (solid->materials.items[i] == material) return true;
    }
    Object** kept = KISH_PUSH(engine, solid->materials);
    if (kept) *kept = kish_retain(material);
    return kept;
}

kish_result kish_release_csg(kish_engine* engine, kish_csg solid) {
    return kish_disown_handle(engine, &kish_solid_type, solid.id);
}

static kish_result fill(kish_engine* engine, Solid* solid, Operation operation, const Solid* a, const Solid* b) {
    KISH_TRY(kish_check_binding(b->binding)); // if neither has trapped, they are the same
    if (!KISH_RESERVE(engine, solid->materials, a->materials.count)) return kish_failure(engine);
    for (uint32_t i = 0; i < a->materials.count; i++) {
        solid->materials.items[solid->materials.count++] = kish_retain(a->materials.items[i]);
    }
    for (uint32_t i = 0; i < b->materials.count; i++) {
        if (!kish_keep_material(engine, solid, b->materials.items[i])) return kish_failure(engine);
    }
    return kish_combine_shapes(solid->binding, operation, a->shape, b->shape, &solid->shape);
}

static kish_csg combine(kish_engine* engine, Operation operation, kish_csg first, kish_csg second) {
    const Solid* a = kish_resolve(engine, &kish_solid_type, first.id);
    const Solid* b = a ? kish_resolve(engine, &kish_solid_type, second.id) : NULL;
    Solid* solid = b ? kish_begin_solid(engine, a->binding) : NULL;
    return solid ? kish_end_solid(engine, solid, fill(engine, solid, operation, a, b)) : (kish_csg){0};
}

kish_csg kish_csg_union(kish_engine* engine, kish_csg a, kish_csg b) {
    return combine(engine, OPERATION_UNION, a, b);
}

kish_csg kish_csg_subtract(kish_engine* engine, kish_csg a, kish_csg b) {
    return combine(engine, OPERATION_SUBTRACT, a, b);
}

kish_csg kish_csg_intersect(kish_engine* engine, kish_csg a, kish_csg b) {
    return combine(engine, OPERATION_INTERSECT, a, b);
}

static kish_dvec3 edge_between(const SolidMesh* mesh, uint32_t from, uint32_t to) {
    kish_vec3 a = kish_position_in(mesh, from), b = kish_position_in(mesh, to);
    return (kish_dvec3){(double)b.x - a.x, (double)b.y - a.y, (double)b.z - a.z};
}

kish_csg_measures kish_measure_solid_mesh(const SolidMesh* mesh) {
    kish_csg_measures measures = {.triangle_count = mesh->fields[FIELD_INDICES].count / 3};
    const uint32_t* corners = mesh->fields[FIELD_INDICES].items;
    for (uint32_t i = 0; i < measures.triangle_count; i++, corners += 3) {
        kish_dvec3 u = edge_between(mesh, corners[0], corners[1]), v = edge_between(mesh, corners[0], corners[2]);
        kish_dvec3 n = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
        kish_dvec3 at = edge_between(mesh, 0, corners[0]);
        measures.area += sqrt(n.x * n.x + n.y * n.y + n.z * n.z) / 2;
        measures.volume += (n.x * at.x + n.y * at.y + n.z * at.z) / 6;
    }
    return measures;
}

kish_result kish_measure_csg(kish_engine* engine, kish_csg handle, kish_csg_measures* measures) {
    const Solid* solid = kish_resolve(engine, &kish_solid_type, handle.id);
    if (!solid) return kish_failure(engine);
    if (!measures) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "`measures` is NULL");
    SolidMesh mesh = {0};
    kish_result result = kish_export_shape(solid->binding, solid->shape, &mesh);
    if (!result) *measures = kish_measure_solid_mesh(&mesh);
    kish_free_solid_mesh(engine, &mesh);
    return result;
}
