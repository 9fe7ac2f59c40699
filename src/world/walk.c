// World matrices that count from the origin. A node is placed in floats, as ever, unless it has an anchor or lies much
// nearer to the origin than its parent does. So its error is always a float's share of its own distance from there.
#include "world/world.h"

// Nearer to the origin than this, a parent's rounding is too small to matter.
static const float NEARBY = 16;

static PreciseAffine precise_local(const Node* link, const Anchor* anchor) {
    kish_quat q = link->local.rotation;
    PreciseAffine local = kish_compose_precise(kish_dvec3_of(link->local.position),
                                               (kish_dquat){(double)q.x, (double)q.y, (double)q.z, (double)q.w},
                                               kish_dvec3_of(link->local.scaling));
    if (!anchor) return local;
    kish_dvec3 at = anchor->position;
    if (anchor->rotation.x == 0 && anchor->rotation.y == 0 && anchor->rotation.z == 0) {
        local.rows[0] += (f64x4){0, 0, 0, at.x};
        local.rows[1] += (f64x4){0, 0, 0, at.y};
        local.rows[2] += (f64x4){0, 0, 0, at.z};
        return local;
    }
    PreciseAffine frame = kish_compose_precise(at, anchor->rotation, (kish_dvec3){1, 1, 1});
    return kish_multiply_precise(&frame, &local);
}

// A node's precise world matrix. Node 0's serves at the start.
typedef struct Known {
    uint32_t node;
    PreciseAffine world;
} Known;

// It climbs until it meets the known node or the top.
static PreciseAffine climb(const Nodes* nodes, uint32_t node, const Known* known) {
    PreciseAffine world = kish_precise_identity();
    for (; node && node != known->node; node = nodes->links.items[node].parent) {
        PreciseAffine local = precise_local(&nodes->links.items[node], kish_anchor_of(nodes, node));
        world = kish_multiply_precise(&local, &world);
    }
    return node ? kish_multiply_precise(&known->world, &world) : world;
}

PreciseAffine kish_precise_world(const Nodes* nodes, uint32_t node) {
    return climb(nodes, node, &(Known){0, kish_precise_identity()});
}

static float distance_from_origin(const Affine* world) {
    f32x4 far = kish_max4(kish_max4(kish_abs4(world->rows[0]), kish_abs4(world->rows[1])), kish_abs4(world->rows[2]));
    return far[3];
}

// The latest parent is kept, as the next node is nearly always a sibling or lies just below it.
static Affine place_precisely(const Nodes* nodes, const Node* link, const Anchor* anchor, Known* parent) {
    PreciseAffine world = precise_local(link, anchor);
    if (link->parent) {
        if (parent->node != link->parent) *parent = (Known){link->parent, climb(nodes, link->parent, parent)};
        world = kish_multiply_precise(&parent->world, &world);
    }
    return kish_round_precise(&world, nodes->origin);
}

void kish_walk_precisely(void* context, uint32_t begin, uint32_t end) {
    const Nodes* nodes = ((TransformWalk*)context)->nodes;
    Node* links = nodes->links.items;
    Known known = {0, kish_precise_identity()};
    const Affine top = kish_round_precise(&known.world, nodes->origin);
    uint32_t changed_flags = 0;
    for (uint32_t i = begin; i < end; i++) {
        uint32_t root = nodes->dirty.items[i];
        for (uint32_t node = root; node; node = kish_next_node(links, root, node)) {
            const Node* link = &links[node];
            const Anchor* anchor = kish_anchor_of(nodes, node);
            Affine world;
            bool precise = anchor;
            if (!precise) {
                const Affine* parent = link->parent ? &kish_worlds(nodes)[link->parent] : &top;
                Affine local = kish_compose_affine(&link->local);
                world = kish_multiply_affine(parent, &local);
                precise = distance_from_origin(parent) > NEARBY + 4 * distance_from_origin(&world);
            }
            if (precise) world = place_precisely(nodes, link, anchor, &known);
            changed_flags |= kish_place_node(nodes, links, node, &world);
        }
    }
    kish_end_walk(context, changed_flags);
}
