// Anchors, and the calls on nodes that need doubles once there are any.
#include "world/world.h"

#include <kish/node.h>

static const kish_dquat UNTURNED = {0, 0, 0, 1};
// Further from its new parent than this, a node keeps its place by an anchor.
static const double FLOAT_REACH = 1024;

static bool copy_anchor(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp) {
    (void)stamp;
    Anchor* copy = kish_attach(engine, node, &kish_anchor_type, sizeof *copy);
    if (copy) *copy = (Anchor){copy->attachment, ((const Anchor*)source)->position, ((const Anchor*)source)->rotation};
    return copy;
}

const AttachmentType kish_anchor_type = {{.name = KISH_TEXT("anchor")}, copy_anchor};

kish_result kish_check_doubles(kish_engine* engine, const void* doubles, size_t size, const char* what) {
    for (size_t i = 0; i < size / sizeof(double); i++) {
        if (fabs(((const double*)doubles)[i]) <= 1e30) continue;
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s holds NaN, or a number beyond 1e30", what);
    }
    return KISH_OK;
}

// The node's anchor, made if need be, for the caller to change. NULL on failure, as for node 0.
static Anchor* begin_change(kish_engine* engine, uint32_t node) {
    if (!node) return NULL;
    Anchor* anchor = kish_anchor_of(&engine->nodes, node);
    if (!anchor) {
        anchor = kish_open_large_world(engine) ? NULL : kish_attach(engine, node, &kish_anchor_type, sizeof *anchor);
        if (!anchor) return NULL;
        anchor->rotation = UNTURNED;
    }
    kish_mark_dirty(&engine->nodes, node);
    return anchor;
}

kish_result kish_set_anchor(kish_engine* engine, kish_node node, kish_dvec3 position) {
    KISH_TRY(kish_check_doubles(engine, &position, sizeof position, KISH_TEXT("the anchor")));
    Anchor* anchor = begin_change(engine, kish_resolve_node(engine, node));
    if (!anchor) return kish_failure(engine);
    anchor->position = position;
    return KISH_OK;
}

kish_result kish_set_anchor_rotation(kish_engine* engine, kish_node node, kish_dquat q) {
    KISH_TRY(kish_check_doubles(engine, &q, sizeof q, KISH_TEXT("the anchor's rotation")));
    Anchor* anchor = begin_change(engine, kish_resolve_node(engine, node));
    if (!anchor) return kish_failure(engine);
    double length = sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    anchor->rotation = length > 0 ? (kish_dquat){q.x / length, q.y / length, q.z / length, q.w / length} : UNTURNED;
    return KISH_OK;
}

kish_dvec3 kish_get_anchor(kish_engine* engine, kish_node node) {
    const Anchor* anchor = kish_anchor_of(&engine->nodes, kish_resolve_node(engine, node));
    return anchor ? anchor->position : (kish_dvec3){0};
}

kish_dquat kish_get_anchor_rotation(kish_engine* engine, kish_node node) {
    const Anchor* anchor = kish_anchor_of(&engine->nodes, kish_resolve_node(engine, node));
    return anchor ? anchor->rotation : UNTURNED;
}

kish_dvec3 kish_get_precise_position(kish_engine* engine, kish_node node) {
    PreciseAffine world = kish_precise_world(&engine->nodes, kish_resolve_node(engine, node));
    return kish_precise_column(&world, 3);
}

bool kish_step_anchor(kish_engine* engine, uint32_t node, kish_vec3 step) {
    Anchor* anchor = kish_anchor_of(&engine->nodes, node);
    if (!anchor) return false;
    PreciseAffine frame = kish_compose_precise(anchor->position, anchor->rotation, (kish_dvec3){1, 1, 1});
    anchor->position = kish_apply_precise(&frame, kish_dvec3_of(step));
    kish_mark_dirty(&engine->nodes, node);
    return true;
}

kish_result kish_set_parent_precisely(kish_engine* engine, uint32_t node, uint32_t parent) {
    Nodes* nodes = &engine->nodes;
    PreciseAffine world = kish_precise_world(nodes, node), frame = kish_precise_world(nodes, parent);
    if (!kish_invert_precise(&frame, &frame)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the node cannot keep its place: the parent's scale is zero");
    }
    PreciseAffine local = kish_multiply_precise(&frame, &world);
    kish_dvec3 position = kish_precise_column(&local, 3);
    bool anchored = kish_anchor_of(nodes, node) || kish_length_dvec3(position) > FLOAT_REACH;
    Anchor* anchor = anchored ? begin_change(engine, node) : NULL;
    if (anchored && !anchor) return kish_failure(engine);

    Affine rounded = kish_round_precise(&local, anchored ? position : (kish_dvec3){0});
    kish_mat4 matrix = kish_affine_to_mat4(&rounded);
    kish_transform transform = kish_decompose_mat4(&matrix);
    KISH_TRY(kish_set_transform(engine, kish_handle_of(nodes, node), &transform));
    if (anchor) *anchor = (Anchor){anchor->attachment, position, UNTURNED};
    kish_link_node(engine, node, parent);
    return KISH_OK;
}
