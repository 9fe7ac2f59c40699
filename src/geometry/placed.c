#include "geometry/placed.h"

#include "instance/instance_set.h"

static kish_result place(kish_engine* engine, uint32_t node, uint32_t max_triangles, PlacedMeshes* meshes) {
    const Nodes* nodes = &engine->nodes;
    const NodeContent* content = &nodes->contents.items[node];
    const Geometry* geometry = content->geometry;
    if (geometry->topology != KISH_TOPOLOGY_TRIANGLES || geometry->index_count < 3) return KISH_OK;
    const InstancedMesh* instanced = kish_instanced_mesh_of(nodes, node);
    if (content->repeater && !instanced) return KISH_OK; // its geometry is only a template, as for sprites and splats

    uint32_t copies = instanced ? instanced->set->matrices.count : 1;
    meshes->vertex_count += (uint64_t)geometry->vertex_count * copies;
    meshes->triangle_count += (uint64_t)(geometry->index_count / 3) * copies;
    if (meshes->triangle_count > max_triangles || meshes->vertex_count > (uint64_t)max_triangles * 3) {
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "the meshes have more than %u triangles, or their vertices",
                         max_triangles);
    }
    Affine anchor = kish_worlds(nodes)[instanced ? instanced->set->attachment.node : node];
    Affine to_anchor = kish_invert_affine(&anchor);
    to_anchor = kish_multiply_affine(&to_anchor, &kish_worlds(nodes)[node]);
    const double origin[] = {nodes->origin.x, nodes->origin.y, nodes->origin.z};
    for (int row = 0; row < 3; row++) anchor.rows[row][3] = (float)(anchor.rows[row][3] + origin[row]);
    for (uint32_t i = 0; i < copies; i++) {
        PlacedMesh* placed = KISH_PUSH(engine, meshes->list);
        if (!placed) return kish_failure(engine);
        *placed = (PlacedMesh){geometry, (Object*)content->material, anchor};
        if (instanced) placed->world = kish_multiply_affine(&anchor, &instanced->set->matrices.items[i]);
        if (node != (instanced ? instanced->set->attachment.node : node)) {
            placed->world = kish_multiply_affine(&placed->world, &to_anchor);
        }
    }
    return KISH_OK;
}

kish_result kish_place_meshes(kish_engine* engine, const kish_node* nodes, uint32_t count, uint32_t max_triangles,
                              PlacedMeshes* meshes) {
    kish_update_transforms(engine);
    const Node* links = engine->nodes.links.items;
    for (uint32_t i = 0; nodes && i < count; i++) {
        uint32_t root = kish_resolve_node(engine, nodes[i]);
        if (!root) return kish_failure(engine);
        for (uint32_t node = root; node; node = kish_next_node(links, root, node)) {
            bool is_solid = (links[node].flags & (NODE_MESH | NODE_BACKDROP)) == NODE_MESH;
            if (is_solid) KISH_TRY(place(engine, node, max_triangles, meshes));
        }
    }
    if (meshes->triangle_count) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no triangle at or below the given nodes");
}

uint32_t kish_wind_outward(kish_engine* engine, const PlacedMesh* mesh, uint32_t first_vertex, uint32_t* indices) {
    const uint32_t* from = kish_indices_of(engine, mesh->geometry);
    uint32_t count = mesh->geometry->index_count / 3 * 3;
    uint32_t second = mesh->geometry->clockwise != kish_is_mirroring(&mesh->world) ? 1 : 2;
    for (uint32_t i = 0; i < count; i += 3) {
        indices[i] = first_vertex + from[i];
        indices[i + 1] = first_vertex + from[i + second];
        indices[i + 2] = first_vertex + from[i + 3 - second];
    }
    return count;
}
