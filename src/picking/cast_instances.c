// A ray against a mesh, or against each of its thin instances whose box it meets.
#include "animation/posed.h"
#include "instance/instance_set.h"
#include "picking/cast.h"

typedef struct Instances {
    Cast* cast;
    const InstancedMesh* mesh;
    const Affine *matrices, *anchor;
    Affine to_anchor; // from the mesh's posed vertices
    Ray ray;          // in the anchor's space
    bool has_ray;
} Instances;

static BoxSpan span_of(const void* context, uint32_t index) {
    const Instances* instances = context;
    return kish_span_of(kish_transform_box(&instances->matrices[index], &instances->mesh->box));
}

static inline void test_instance(void* context, uint32_t index) {
    const Instances* instances = context;
    if (instances->has_ray && !kish_meets_span(&instances->ray, span_of(context, index), instances->cast->hit.distance))
        return;
    Affine placed = kish_multiply_affine(&instances->matrices[index], &instances->to_anchor);
    placed = kish_multiply_affine(instances->anchor, &placed);
    kish_cast_at_triangles(instances->cast, instances->mesh->node, &placed, (int32_t)index);
}

// Gives how many boxes it tested.
static uint32_t test_pages(Instances* instances) {
    uint32_t count = instances->mesh->set->matrices.count, tests = count / INSTANCES_A_PAGE;
    for (uint32_t first = 0; first < count; first += INSTANCES_A_PAGE) {
        BoxSpan page = instances->mesh->pages.items[first / INSTANCES_A_PAGE];
        if (instances->has_ray && !kish_meets_span(&instances->ray, page, instances->cast->hit.distance)) continue;
        for (uint32_t i = first; i < KISH_MIN(first + INSTANCES_A_PAGE, count); i++) test_instance(instances, i);
        tests += INSTANCES_A_PAGE;
    }
    return tests;
}

void kish_cast_at_mesh(Cast* cast, uint32_t node) {
    const Nodes* nodes = &cast->engine->nodes;
    const Affine* worlds = kish_worlds(nodes);
    const Affine* to_world = kish_posed_to_world(nodes, node);
    InstancedMesh* mesh = kish_instanced_mesh_of(nodes, node);
    if (!mesh) {
        kish_cast_at_triangles(cast, node, to_world, -1);
        return;
    }
    Instances instances = {cast, mesh, mesh->set->matrices.items, &worlds[mesh->set->attachment.node], worlds[0]};
    if (!kish_is_own_anchor(nodes, mesh)) {
        Affine from_world = kish_invert_affine(instances.anchor);
        instances.to_anchor = kish_multiply_affine(&from_world, to_world);
    }
    instances.has_ray = kish_take_ray_into(&cast->ray, instances.anchor, &instances.ray);
    const Bvh* bvh = NULL;
    BvhItems items = {mesh->set->matrices.count, mesh->set->version, span_of, &instances};
    if (instances.has_ray && !cast->result) cast->result = kish_prepare_bvh(cast->engine, &mesh->bvh, &items, &bvh);
    if (bvh) {
        kish_walk_bvh(bvh, &instances.ray, &cast->hit.distance, test_instance, &instances);
    } else {
        kish_charge_bvh(mesh->bvh, test_pages(&instances));
    }
}
