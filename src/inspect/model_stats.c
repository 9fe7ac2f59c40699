#include "animation/deformer.h"
#include "base/memory.h"
#include "gpu/texture.h"
#include "gpu/texture_info.h"
#include "instance/instance_set.h"
#include "scene/camera.h"
#include "scene/light.h"
#include "scene/material.h"
#include "splat/cloud.h"

#include <kish/inspect.h>

typedef struct Tally {
    kish_engine* engine;
    kish_model_stats stats;
    bool* seen; // by an object's slot
} Tally;

// False for NULL.
static bool is_new(Tally* tally, const void* object) {
    uint32_t slot = (uint32_t)kish_id_of(object);
    if (!slot || tally->seen[slot]) return false;
    return tally->seen[slot] = true;
}

static void count_material(Tally* tally, const Material* material) {
    tally->stats.materials++;
    tally->stats.other_bytes += material->params.size;
    for (size_t i = 0; i < KISH_COUNT(material->held); i++) {
        const Object* held = material->held[i];
        if (!is_new(tally, held) || (held->type != &kish_texture_type && held->type != &kish_cube_texture_type))
            continue;
        tally->stats.textures++;
        tally->stats.texture_bytes += kish_describe_texture((const Texture*)held).bytes;
    }
}

static void count_deformer(Tally* tally, const Deformer* deformer) {
    kish_model_stats* stats = &tally->stats;
    stats->skinned_meshes += deformer->skeleton != NULL;
    stats->morphing_meshes += deformer->targets != NULL;
    if (deformer->influences && is_new(tally, deformer->influences))
        stats->other_bytes += deformer->influences->block.size;
    if (deformer->skeleton && is_new(tally, deformer->skeleton)) {
        stats->joints += deformer->skeleton->joint_count;
        stats->other_bytes += deformer->skeleton->block.size;
    }
    if (deformer->targets && is_new(tally, deformer->targets)) {
        stats->morph_targets += deformer->targets->count;
        stats->other_bytes += deformer->targets->block.size;
    }
}

static uint64_t count_instances(Tally* tally, uint32_t mesh) {
    const InstancedMesh* instanced = kish_instanced_mesh_of(&tally->engine->nodes, mesh);
    if (!instanced) return 1;
    const InstanceSet* set = instanced->set;
    if (is_new(tally, set)) {
        tally->stats.other_bytes += set->matrices.count * (sizeof(Affine) + (set->colors.items ? sizeof(f32x4) : 0));
    }
    return set->matrices.count;
}

static void count_mesh(Tally* tally, uint32_t mesh, const NodeContent* content) {
    kish_model_stats* stats = &tally->stats;
    const Geometry* geometry = content->geometry;
    uint64_t instances = count_instances(tally, mesh);
    stats->meshes++;
    stats->instances += instances;
    if (geometry->topology == KISH_TOPOLOGY_TRIANGLES) stats->triangles += instances * (geometry->index_count / 3);
    if (geometry->topology == KISH_TOPOLOGY_LINES) stats->lines += instances * (geometry->index_count / 2);
    if (geometry->topology == KISH_TOPOLOGY_POINTS) stats->points += instances * geometry->index_count;
    if (is_new(tally, geometry)) {
        stats->geometries++;
        stats->vertices += geometry->vertex_count;
        stats->geometry_bytes += geometry->block.size;
    }
    if (is_new(tally, content->material)) count_material(tally, content->material);
    const Deformer* deformer = kish_find_attachment(tally->engine, mesh, &kish_deformer_type);
    if (deformer) count_deformer(tally, deformer);
}

static void count_splats(Tally* tally, const SplatSet* set) {
    tally->stats.splats += set->count;
    tally->stats.other_bytes += (uint64_t)set->count * (PROJECTED_SIZE + sizeof(uint32_t));
    if (is_new(tally, set)) tally->stats.other_bytes += (uint64_t)set->splats.bytes.count + set->harmonics.bytes.count;
}

kish_model_stats kish_measure_model(kish_engine* engine, kish_node root) {
    const Nodes* nodes = &engine->nodes;
    uint32_t top = kish_resolve_node(engine, root);
    Tally tally = {engine, .seen = top ? kish_allocate(engine, kish_core(engine)->objects.count + 1) : NULL};
    for (uint32_t node = top; node && tally.seen; node = kish_next_node(nodes->links.items, top, node)) {
        const NodeContent* content = &nodes->contents.items[node];
        const ObjectType* kind = content->component ? content->component->object.type : NULL;
        tally.stats.nodes++;
        tally.stats.cameras += kind == &kish_camera_type;
        tally.stats.lights += kind == &kish_light_object_type;
        tally.stats.other_bytes += sizeof(Affine) + sizeof(NodeInfo);
        const Cloud* cloud = kish_cloud_of(engine, node);
        if (cloud) count_splats(&tally, cloud->set);
        if (content->geometry && !cloud) count_mesh(&tally, node, content);
    }
    kish_free(engine, tally.seen);
    return tally.stats;
}
