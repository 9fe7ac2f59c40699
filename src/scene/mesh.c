// Meshes: nodes with a geometry and a material.
#include "scene/attachment.h"
#include "scene/geometry.h"
#include "scene/material.h"

void kish_link_geometry(kish_engine* engine, uint32_t node, Geometry* geometry) {
    NodeContent* content = &engine->nodes.contents.items[node];
    Sharers* sharers = engine->nodes.sharers.items; // node 0's stand in for a missing neighbour's
    Sharers* own = &sharers[node];
    Geometry* old = content->geometry;
    if (old) {
        sharers[own->next].previous = own->previous;
        *(old->first_mesh == node ? &old->first_mesh : &sharers[own->previous].next) = own->next;
    }
    content->geometry = kish_retain(geometry);
    if (geometry) {
        own->next = geometry->first_mesh;
        sharers[own->next].previous = geometry->first_mesh = node;
    }
    kish_release(engine, old);
}

static void put_geometry(kish_engine* engine, uint32_t node, Geometry* geometry) {
    kish_link_geometry(engine, node, geometry);
    engine->nodes.contents.items[node].box = geometry->box;
    kish_mark_dirty(&engine->nodes, node);
}

kish_node kish_create_mesh(kish_engine* engine, kish_geometry geometry, kish_material material) {
    Geometry* its_geometry = kish_resolve(engine, &kish_geometry_type, geometry.id);
    Material* its_material = its_geometry ? kish_resolve(engine, &kish_material_type, material.id) : NULL;
    uint32_t node = its_material ? kish_add_node(engine) : 0;
    if (!node) return (kish_node){0};
    engine->nodes.links.items[node].flags |= NODE_MESH;
    engine->nodes.contents.items[node].material = kish_retain(its_material);
    put_geometry(engine, node, its_geometry);
    return kish_handle_of(&engine->nodes, node);
}

kish_node kish_wrap_in_mesh(kish_engine* engine, Geometry* geometry, kish_material material) {
    bool sealed = kish_accept_geometry(engine, geometry);
    kish_node mesh = sealed ? kish_create_mesh(engine, (kish_geometry){geometry->object.id}, material) : (kish_node){0};
    kish_disown(engine, geometry);
    return mesh;
}

uint32_t kish_resolve_mesh(kish_engine* engine, kish_node handle) {
    uint32_t node = kish_resolve_node(engine, handle);
    if (!node || engine->nodes.contents.items[node].geometry) return node;
    KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the node is no mesh");
    return 0;
}

kish_result kish_set_geometry(kish_engine* engine, kish_node mesh, kish_geometry handle) {
    uint32_t node = kish_resolve_mesh(engine, mesh);
    Geometry* geometry = node ? kish_resolve(engine, &kish_geometry_type, handle.id) : NULL;
    if (!geometry) return kish_failure(engine);
    const NodeContent* content = &engine->nodes.contents.items[node];
    if (geometry == content->geometry) return KISH_OK;
    for (Attachment *each = content->attachments, *next; each; each = next) {
        next = each->next;
        if (kish_type_of(each)->describe || kish_type_of(each)->ends_with_geometry) kish_detach(engine, each);
    }
    engine->nodes.links.items[node].flags &= ~(uint32_t)NODE_SKINNED;
    put_geometry(engine, node, geometry);
    kish_change_roster(engine);
    return KISH_OK;
}

kish_result kish_set_material(kish_engine* engine, kish_node mesh, kish_material handle) {
    uint32_t node = kish_resolve_mesh(engine, mesh);
    Material* material = kish_retain(node ? kish_resolve(engine, &kish_material_type, handle.id) : NULL);
    if (!material) return kish_failure(engine);
    Material* old = engine->nodes.contents.items[node].material;
    // With the same shape, the mesh keeps its place in the draw list and only reads other numbers.
    if (material->shape && material->shape == old->shape) {
        NodeInfo* info = kish_touch_mirror(&engine->nodes.infos, node * sizeof *info, sizeof *info);
        info->material_at = material->params.offset / sizeof(f32x4);
    } else {
        kish_change_roster(engine);
    }
    engine->nodes.contents.items[node].material = material;
    kish_release(engine, old);
    return KISH_OK;
}

kish_geometry kish_get_geometry(kish_engine* engine, kish_node mesh) {
    return (kish_geometry){kish_id_of(engine->nodes.contents.items[kish_resolve_node(engine, mesh)].geometry)};
}

kish_material kish_get_material(kish_engine* engine, kish_node mesh) {
    return (kish_material){kish_id_of(engine->nodes.contents.items[kish_resolve_node(engine, mesh)].material)};
}
