// Nodes and instances follow the bodies that are awake.
#include "instance/instance_set.h"
#include "physics/physics.h"
#include "world/world.h"

#include <kish/node.h>

// In a large world, a node that is further than this from its parent or anchor gets an anchor there.
static const double FLOAT_REACH = 1024;

static bool is_finite(Pose pose) {
    kish_quat q = pose.rotation;
    return isfinite(kish_dot_vec3(pose.position, pose.position) + q.x + q.y + q.z + q.w);
}

kish_result kish_collect_poses(World* world) {
    kish_engine* engine = world->engine;
    if (!KISH_RESERVE(engine, world->poses, world->part_count) ||
        !KISH_RESERVE(engine, world->moving, (uint64_t)world->moving.count + world->part_count)) {
        return kish_failure(engine);
    }
    uint32_t awake_count = world->jolt->list_awake(world->simulation, world->poses.items);
    kish_result result = KISH_OK;
    for (uint32_t i = 0; i < awake_count; i++) {
        BodyPose* awake = &world->poses.items[i];
        PartPlace place = kish_live_place(world, awake->body);
        Part* part = kish_part_at(place);
        if (!is_finite(awake->pose)) {
            kish_rescue_part(place.body, place.instance);
            *awake = (BodyPose){part->id, part->now};
            result = KISH_FAIL(engine, KISH_ERROR_LIMIT,
                               "the body of \"%s\" is held where it was, as its motion overflowed: look for extreme "
                               "pivots, masses or speeds",
                               kish_get_name(engine, kish_handle_of(&engine->nodes, place.body->attachment.node)));
        }
        part->before = part->now;
        part->now = awake->pose;
        part->awake_at = world->step;
        if (!part->is_listed) world->moving.items[world->moving.count++] = awake->body;
        part->is_listed = true;
    }
    for (uint32_t i = 0; world->moving.count != awake_count && i < world->moving.count; i++) {
        PartPlace place = kish_place_of(world, world->moving.items[i]);
        Part* part = place.body ? kish_part_at(place) : NULL;
        if (!part || part->awake_at != world->step - 1) continue;
        JoltBodyState state; // it has just fallen asleep
        world->jolt->read_body(world->simulation, part->id, &state);
        part->before = part->now = state.pose;
    }
    return result;
}

static Pose blend(const Part* part, float amount) {
    if (amount >= 1) return part->now;
    kish_quat a = part->before.rotation, b = part->now.rotation;
    f32x4 from = {a.x, a.y, a.z, a.w}, to = {b.x, b.y, b.z, b.w};
    f32x4 turn = from + ((kish_dot4(from, to) < 0 ? -to : to) - from) * amount;
    turn /= sqrtf(kish_dot4(turn, turn));
    f32x4 start = kish_widen(part->before.position, 0);
    return (Pose){kish_narrow(start + (kish_widen(part->now.position, 0) - start) * amount),
                  {turn[0], turn[1], turn[2], turn[3]}};
}

// The part's matrix in the space that `frame` places in the world. False if that is flat.
static bool find_matrix_in(PreciseAffine frame, const World* world, const Part* part, PreciseAffine* matrix) {
    if (!kish_invert_precise(&frame, &frame)) return false;
    kish_quat q = part->shown.rotation;
    *matrix = kish_compose_precise(kish_step_dvec3(world->center, kish_dvec3_of(part->shown.position), 1),
                                   (kish_dquat){(double)q.x, (double)q.y, (double)q.z, (double)q.w},
                                   kish_dvec3_of(part->scale));
    *matrix = kish_multiply_precise(&frame, matrix);
    return true;
}

static void write_instance(Body* body, uint32_t instance) {
    const World* world = body->world;
    kish_engine* engine = world->engine;
    uint32_t node = body->attachment.node;
    Part* part = &body->parts.items[instance];
    InstanceSet* set = kish_find_attachment(engine, node, &kish_instance_set_type);
    if (!set || instance >= set->matrices.count) return; // a failure has left the body behind its node
    PreciseAffine matrix;
    if (kish_is_plain(world, node) && kish_is_same_affine(&body->frame, kish_worlds(&engine->nodes))) {
        part->matrix = kish_compose_affine(&(kish_transform){part->shown.position, part->shown.rotation, part->scale});
    } else if (find_matrix_in(kish_precise_world(&engine->nodes, node), world, part, &matrix)) {
        part->matrix = kish_round_precise(&matrix, (kish_dvec3){0});
    }
    set->matrices.items[instance] = part->matrix;
    kish_touch_instances(engine, set, instance, 1, STALE_BOXES | STALE_MATRICES);
    body->seen_edits = set->edits;
}

// What the node's own transform counts from.
static PreciseAffine frame_above(const Nodes* nodes, uint32_t node) {
    PreciseAffine frame = kish_precise_world(nodes, nodes->links.items[node].parent);
    const Anchor* anchor = kish_anchor_of(nodes, node);
    if (!anchor) return frame;
    PreciseAffine step = kish_compose_precise(anchor->position, anchor->rotation, (kish_dvec3){1, 1, 1});
    return kish_multiply_precise(&frame, &step);
}

static kish_result write_nested_node(const Body* body) {
    const World* world = body->world;
    kish_engine* engine = world->engine;
    Nodes* nodes = &engine->nodes;
    uint32_t node = body->attachment.node;
    PreciseAffine matrix;
    if (!find_matrix_in(frame_above(nodes, node), world, body->parts.items, &matrix)) return KISH_OK;
    kish_dvec3 position = kish_precise_column(&matrix, 3);
    if ((nodes->precision || !world->def.follows_origin) && kish_length_dvec3(position) > FLOAT_REACH) {
        kish_node handle = kish_handle_of(nodes, node);
        PreciseAffine step = kish_compose_precise(kish_get_anchor(engine, handle),
                                                  kish_get_anchor_rotation(engine, handle), (kish_dvec3){1, 1, 1});
        KISH_TRY(kish_set_anchor(engine, handle, kish_apply_precise(&step, position)));
        position = (kish_dvec3){0};
    }
    kish_transform* local = &nodes->links.items[node].local;
    local->position = kish_round_dvec3(position);
    if (body->character) return KISH_OK;
    Affine turn = kish_round_precise(&matrix, (kish_dvec3){0});
    for (int i = 0; i < 3; i++) turn.rows[i] /= kish_widen(local->scaling, 1);
    kish_mat4 whole = kish_affine_to_mat4(&turn);
    local->rotation = kish_normalize_quat(kish_decompose_mat4(&whole).rotation);
    return KISH_OK;
}

kish_result kish_write_part(Body* body, uint32_t instance, Pose pose) {
    Nodes* nodes = &body->world->engine->nodes;
    uint32_t node = body->attachment.node;
    body->parts.items[instance].shown = pose;
    if (body->is_instanced) {
        write_instance(body, instance);
        return KISH_OK;
    }
    kish_mark_dirty(nodes, node);
    if (!kish_is_plain(body->world, node)) return write_nested_node(body);
    nodes->links.items[node].local.position = pose.position;
    if (!body->character) nodes->links.items[node].local.rotation = pose.rotation;
    return KISH_OK;
}

static uint32_t depth_of(const Nodes* nodes, uint32_t node) {
    uint32_t depth = 0;
    while ((node = nodes->links.items[node].parent)) depth++;
    return depth;
}

static bool is_still(const Body* body, const Part* part) {
    return body->def.motion != KISH_PHYSICS_DYNAMIC && kish_is_same_pose(part->now, part->before) &&
           kish_is_same_pose(part->now, part->shown);
}

kish_result kish_write_nodes(World* world, float amount) {
    kish_engine* engine = world->engine;
    if (!KISH_RESERVE(engine, world->order, world->moving.count)) return kish_failure(engine);
    kish_result result = KISH_OK;
    uint32_t kept = world->order.count = 0;
    for (uint32_t i = 0; i < world->moving.count; i++) {
        PartPlace place = kish_place_of(world, world->moving.items[i]);
        Part* part = place.body ? kish_part_at(place) : NULL;
        if (!part || !part->is_listed) continue;
        part->is_listed = part->awake_at == world->step;
        if (part->is_listed) world->moving.items[kept++] = part->id;
        if (part->is_driven || is_still(place.body, part)) continue;
        uint32_t depth = depth_of(&engine->nodes, place.body->attachment.node);
        if (depth) { // it waits, as a node above it may move too
            world->order.items[world->order.count++] = (SortItem){depth, part->id};
        } else if (kish_write_part(place.body, place.instance, blend(part, amount))) {
            result = kish_failure(engine);
        }
    }
    world->moving.count = kept;
    if (world->order.count && !kish_sort(engine, &world->order)) return kish_failure(engine);
    for (uint32_t i = 0; i < world->order.count; i++) {
        PartPlace place = kish_live_place(world, world->order.items[i].value);
        if (kish_write_part(place.body, place.instance, blend(kish_part_at(place), amount)))
            result = kish_failure(engine);
    }
    return result;
}
