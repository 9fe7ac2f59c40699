// World matrices. A change marks its subtree; an update walks just the marked subtrees, which are independent of one
// another, so its cost follows the changes and it needs no order kept among the nodes.
#include "scene/attachment.h"
#include "scene/precision.h"

#include <kish/node.h>
#include <math.h>

// Fewer than this take less time than waking a thread does.
enum { NODES_A_RANGE = 4096 };

void kish_mark_dirty(Nodes* nodes, uint32_t root) {
    Node* links = nodes->links.items;
    for (uint32_t node = root; node;) {
        if (links[node].flags & NODE_DIRTY) {
            node = kish_skip_node(links, root, node);
            continue;
        }
        links[node].flags |= NODE_DIRTY;
        nodes->dirty.items[nodes->dirty.count++] = node;
        nodes->dirty_parents |= links[node].first_child;
        kish_touch_mirror(&nodes->worlds, node * sizeof(Affine), sizeof(Affine));
        node = kish_next_node(links, root, node);
    }
}

static void update_subtrees(void* context, uint32_t begin, uint32_t end) {
    const Nodes* nodes = ((TransformWalk*)context)->nodes;
    Node* links = nodes->links.items;
    const Affine* worlds = kish_worlds(nodes);
    uint32_t changed_flags = 0;
    for (uint32_t i = begin; i < end; i++) {
        uint32_t root = nodes->dirty.items[i];
        for (uint32_t node = root; node; node = kish_next_node(links, root, node)) {
            Affine world = kish_compose_affine(&links[node].local);
            if (links[node].parent) world = kish_multiply_affine(&worlds[links[node].parent], &world);
            changed_flags |= kish_place_node(nodes, links, node, &world);
        }
    }
    kish_end_walk(context, changed_flags);
}

void kish_update_transforms(kish_engine* engine) {
    Nodes* nodes = &engine->nodes;
    uint32_t dirty_count = nodes->dirty.count;
    if (!dirty_count) return;
    const Node* links = nodes->links.items;
    uint32_t root_count = nodes->dirty_parents ? 0 : dirty_count;
    for (uint32_t i = root_count; i < dirty_count; i++) {
        uint32_t node = nodes->dirty.items[i];
        if (!(links[links[node].parent].flags & NODE_DIRTY)) nodes->dirty.items[root_count++] = node;
    }

    TransformWalk walk = {nodes, false};
    uint32_t roots_a_range = root_count / (dirty_count / NODES_A_RANGE + 1) + 1;
    kish_parallel_for(engine, root_count, roots_a_range, nodes->precision ? nodes->precision->walk : update_subtrees,
                      &walk);
    nodes->dirty.count = nodes->dirty_parents = 0;
    nodes->moved_roots = root_count;
    nodes->version++;
    if (walk.layout_changed) kish_change_roster(engine);
}

kish_bounds kish_measure_nodes(kish_engine* engine, uint32_t root, uint32_t scene) {
    kish_update_transforms(engine);
    const Nodes* nodes = &engine->nodes;
    f32x4 min = {INFINITY, INFINITY, INFINITY}, max = -min;
    for (uint32_t node = scene ? nodes->links.count - 1 : root; node;
         node = scene ? node - 1 : kish_next_node(nodes->links.items, root, node)) {
        if ((nodes->links.items[node].flags & (NODE_MESH | NODE_UNSEEN | NODE_BACKDROP)) != NODE_MESH) continue;
        if (scene && nodes->contents.items[node].scene != scene) continue;
        for (Attachment* each = nodes->contents.items[node].attachments; each; each = each->next) {
            if (kish_type_of(each)->update_box) kish_type_of(each)->update_box(engine, each);
        }
        const Box* box = &nodes->boxes.items[node];
        min = kish_min4(min, box->center - box->extent);
        max = kish_max4(max, box->center + box->extent);
    }
    return (kish_bounds){kish_narrow(min), kish_narrow(max)};
}

kish_bounds kish_get_world_bounds(kish_engine* engine, kish_node node) {
    return kish_measure_nodes(engine, kish_resolve_node(engine, node), 0);
}

kish_mat4 kish_get_world_matrix(kish_engine* engine, kish_node handle) {
    kish_update_transforms(engine);
    return kish_affine_to_mat4(&kish_worlds(&engine->nodes)[kish_resolve_node(engine, handle)]);
}

// Where the caller may write a new local transform, once `values` have passed; NULL on failure.
static inline kish_transform* begin_move(kish_engine* engine, kish_node handle, const void* values, size_t size) {
    // These run for every moving node of every frame, so the checks that can report are called only to do so.
    uint32_t node = kish_find_index(&engine->nodes, handle);
    float poison = 0;
    for (size_t i = 0; i < size / sizeof poison; i++) poison += ((const float*)values)[i] * 0;
    if (!node || poison != 0) {
        if (kish_resolve_node(engine, handle)) kish_check_finite(engine, values, size, KISH_TEXT("the transform"));
        return NULL;
    }
    kish_mark_dirty(&engine->nodes, node);
    return &engine->nodes.links.items[node].local;
}

kish_result kish_set_position(kish_engine* engine, kish_node node, kish_vec3 position) {
    kish_transform* local = begin_move(engine, node, &position, sizeof position);
    if (!local) return kish_failure(engine);
    local->position = position;
    return KISH_OK;
}

kish_result kish_set_rotation(kish_engine* engine, kish_node node, kish_quat rotation) {
    kish_transform* local = begin_move(engine, node, &rotation, sizeof rotation);
    if (!local) return kish_failure(engine);
    local->rotation = kish_normalize_quat(rotation);
    return KISH_OK;
}

kish_result kish_set_scaling(kish_engine* engine, kish_node node, kish_vec3 scaling) {
    kish_transform* local = begin_move(engine, node, &scaling, sizeof scaling);
    if (!local) return kish_failure(engine);
    local->scaling = scaling;
    return KISH_OK;
}

kish_result kish_set_transform(kish_engine* engine, kish_node node, const kish_transform* transform) {
    if (!transform) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the transform is NULL");
    kish_transform* local = begin_move(engine, node, transform, sizeof *transform);
    if (!local) return kish_failure(engine);
    *local = (kish_transform){transform->position, kish_normalize_quat(transform->rotation), transform->scaling};
    return KISH_OK;
}

kish_vec3 kish_get_position(kish_engine* engine, kish_node node) {
    return engine->nodes.links.items[kish_resolve_node(engine, node)].local.position;
}

kish_transform kish_get_transform(kish_engine* engine, kish_node node) {
    return engine->nodes.links.items[kish_resolve_node(engine, node)].local;
}
