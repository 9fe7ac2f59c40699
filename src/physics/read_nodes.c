// Bodies follow their nodes and instances, and the world follows the origin.
#include "base/memory.h"
#include "instance/instance_set.h"
#include "physics/physics.h"
#include "world/world.h"

static const double CENTER_REACH = 256; // how far the origin goes before the world's centre follows
static const float FURTHEST = 1e12F;    // Jolt's trees end not far beyond
enum { REMOVALS_TO_TRACK = 64 };

// A pose that came through matrices differs a little from the one that went in.
static bool is_near(Pose a, Pose b) {
    f32x4 at = kish_widen(a.position, 0);
    f32x4 p = {a.rotation.x, a.rotation.y, a.rotation.z, a.rotation.w};
    f32x4 q = {b.rotation.x, b.rotation.y, b.rotation.z, b.rotation.w};
    f32x4 reach = kish_abs4(at) * 5e-7F + 2e-4F;
    return !kish_any4(kish_abs4(at - kish_widen(b.position, 0)) > reach) &&
           !kish_any4(kish_abs4(kish_dot4(p, q) < 0 ? p + q : p - q) > 2e-5F);
}

static kish_transform decompose(const World* world, const PreciseAffine* matrix) {
    Affine rounded = kish_round_precise(matrix, world->center);
    kish_mat4 whole = kish_affine_to_mat4(&rounded);
    kish_transform transform = kish_decompose_mat4(&whole);
    transform.rotation = kish_normalize_quat(transform.rotation);
    return transform;
}

static kish_transform transform_of_node(const Body* body) {
    const Nodes* nodes = &body->world->engine->nodes;
    kish_transform transform = nodes->links.items[body->attachment.node].local;
    if (!kish_is_plain(body->world, body->attachment.node)) {
        PreciseAffine matrix = kish_precise_world(nodes, body->attachment.node);
        transform = decompose(body->world, &matrix);
    }
    return body->character ? (kish_transform){transform.position, {0, 0, 0, 1}, {1, 1, 1}} : transform;
}

static kish_transform transform_of_instance(const World* world, const PreciseAffine* frame, const Affine* instance) {
    PreciseAffine matrix;
    for (int i = 0; i < 3; i++) matrix.rows[i] = __builtin_convertvector(instance->rows[i], f64x4);
    matrix = kish_multiply_precise(frame, &matrix);
    return decompose(world, &matrix);
}

static kish_result reshape_part(Body* body, uint32_t instance, const kish_transform* transform, bool has_moved) {
    Part* part = &body->parts.items[instance];
    Pose pose = {transform->position, transform->rotation};
    if (has_moved || part->id == JOLT_NO_BODY) kish_teleport_part(body, instance, pose);
    part->scale = transform->scaling;
    kish_loosen_constraints(body);
    kish_result result = kish_build_part(body, instance);
    kish_fasten_constraints(body);
    return result;
}

static kish_result follow(Body* body, uint32_t instance, kish_transform transform) {
    World* world = body->world;
    Part* part = &body->parts.items[instance];
    f32x4 scale = kish_widen(transform.scaling, 0), at = kish_widen(transform.position, 0);
    bool is_sane = !kish_any4(~(kish_abs4(at) <= FURTHEST) | ~(kish_abs4(scale) <= PHYSICS_LARGEST));
    if (!is_sane || kish_least_of(transform.scaling) < PHYSICS_SMALLEST) {
        kish_take_part_out(body, instance);
        return is_sane ? KISH_OK
                       : KISH_FAIL(world->engine, KISH_ERROR_INVALID_ARGUMENT,
                                   "a body's node or instance %u holds NaN, or is too large or too far away", instance);
    }
    if (part->is_parked && kish_length_vec3(transform.position) > PHYSICS_REACH / 2) return KISH_OK;
    Pose pose = {transform.position, transform.rotation};
    bool has_moved = !is_near(pose, part->shown);
    if (part->id == JOLT_NO_BODY ||
        kish_any4(kish_abs4(scale - kish_widen(part->scale, 0)) > kish_abs4(scale) * 1e-4F)) {
        return reshape_part(body, instance, &transform, has_moved);
    }
    kish_physics_prestep prestep = body->def.prestep;
    if (!has_moved) return KISH_OK;
    if (prestep == KISH_PRESTEP_DISABLED) {
        part->shown = pose;
    } else if (prestep == KISH_PRESTEP_TELEPORT || body->def.motion == KISH_PHYSICS_STATIC ||
               part->born_at == world->step ||
               (prestep == KISH_PRESTEP_AUTO && body->def.motion == KISH_PHYSICS_DYNAMIC)) {
        kish_teleport_part(body, instance, pose);
    } else {
        if (!part->is_driven) {
            JoltBody* id = KISH_PUSH(world->engine, world->driven);
            if (!id) return kish_failure(world->engine);
            *id = part->id;
        }
        part->shown = pose;
        part->is_driven = part->has_target = true;
    }
    return KISH_OK;
}

// Removing an instance gives its index to the last one, whose part must then move there too.
static void track_removals(Body* body, const InstanceSet* set) {
    Part* parts = body->parts.items;
    uint32_t count = set->matrices.count, end = KISH_MIN(body->parts.count, count + REMOVALS_TO_TRACK);
    for (uint32_t i = 0; i < count; i++) {
        const Affine* matrix = &set->matrices.items[i];
        for (uint32_t from = count; from < end && !kish_is_same_affine(matrix, &parts[i].matrix); from++) {
            if (!kish_is_same_affine(matrix, &parts[from].matrix)) continue;
            Part removed = parts[i];
            parts[i] = parts[from];
            parts[from] = removed;
            if (parts[i].id != JOLT_NO_BODY) body->world->places.items[parts[i].id & JOLT_INDEX_MASK].instance = i;
            kish_swap_constraints(body, i, from);
        }
    }
}

static kish_result resize_parts(Body* body, const InstanceSet* set) {
    World* world = body->world;
    uint32_t count = set ? set->matrices.count : 1, old_count = body->parts.count;
    if (count > old_count && count - old_count > world->def.max_bodies - world->part_count) {
        return KISH_FAIL(world->engine, KISH_ERROR_LIMIT,
                         "the world has no room for %u more bodies: its max_bodies is %u", count - old_count,
                         world->def.max_bodies);
    }
    if (count < old_count) {
        if (set) track_removals(body, set);
        kish_end_constraints(body, count);
    }
    for (uint32_t i = count; i < old_count; i++) kish_remove_part(body, i);
    if (!body->parts.items && (body->parts.items = kish_reallocate(world->engine, NULL, sizeof(Part)))) {
        body->parts.capacity = 1; // most have no more, and an array would make room for 8
    }
    if (!KISH_RESIZE(world->engine, body->parts, count)) return kish_failure(world->engine);
    for (uint32_t i = old_count; i < count; i++) {
        body->parts.items[i] = (Part){JOLT_NO_BODY, world->next_serial++, .born_at = world->step};
    }
    return KISH_OK;
}

InstanceSet* kish_instances_of(const Body* body) {
    return body->character ? NULL
                           : kish_find_attachment(body->world->engine, body->attachment.node, &kish_instance_set_type);
}

kish_result kish_read_body(Body* body) {
    const InstanceSet* set = kish_instances_of(body);
    bool reads_all = body->is_stale || body->is_instanced != (set != NULL);
    if (reads_all) body->world->is_stale = true; // for its list of the instanced
    body->is_stale = false;
    body->is_instanced = set;
    if (!set) {
        if (body->parts.count != 1) KISH_TRY(resize_parts(body, NULL));
        return follow(body, 0, transform_of_node(body));
    }
    PreciseAffine frame = kish_precise_world(&body->world->engine->nodes, body->attachment.node);
    Affine rounded = kish_round_precise(&frame, body->world->center);
    reads_all |= !kish_is_same_affine(&rounded, &body->frame);
    if (!reads_all && set->edits == body->seen_edits && set->matrices.count == body->parts.count) return KISH_OK;
    body->frame = rounded;
    body->seen_edits = set->edits;
    uint32_t old_count = body->parts.count;
    kish_result result = resize_parts(body, set);
    for (uint32_t i = 0; i < body->parts.count; i++) {
        Part* part = &body->parts.items[i];
        if (!reads_all && i < old_count && kish_is_same_affine(&part->matrix, &set->matrices.items[i])) continue;
        part->matrix = set->matrices.items[i];
        kish_result followed = follow(body, i, transform_of_instance(body->world, &frame, &part->matrix));
        if (followed) result = followed;
    }
    return result;
}

// A part that moves is between its node's poses, so it is shifted. The others are read anew, and lose no precision.
static void recenter_body(Body* body, kish_dvec3 old_center) {
    World* world = body->world;
    PreciseAffine frame = kish_precise_world(&world->engine->nodes, body->attachment.node);
    for (uint32_t i = 0; i < body->parts.count; i++) {
        Part* part = &body->parts.items[i];
        if (part->is_parked) body->is_stale = world->is_stale = true;
        if (part->id == JOLT_NO_BODY) continue;
        bool is_apart = part->is_listed || part->is_driven || body->def.prestep == KISH_PRESTEP_DISABLED;
        if (is_apart && kish_length_vec3(part->now.position) < PHYSICS_REACH) {
            Pose* poses[] = {&part->before, &part->now, &part->shown};
            for (int j = 0; j < 3; j++)
                poses[j]->position = kish_shift_point(poses[j]->position, old_center, world->center);
        } else {
            kish_transform transform =
                body->is_instanced ? transform_of_instance(world, &frame, &part->matrix) : transform_of_node(body);
            part->before.position = part->now.position = part->shown.position = transform.position;
        }
        world->jolt->move_body(world->simulation, part->id, &part->now, 0);
        world->churn++;
    }
    kish_loosen_constraints(body);
    kish_fasten_constraints(body);
}

static void follow_origin(World* world) {
    kish_dvec3 old = world->center,
               wanted = world->def.follows_origin ? world->engine->nodes.origin : world->def.center;
    if (kish_length_dvec3(kish_subtract_dvec3(wanted, old)) <= CENTER_REACH) return;
    world->center = wanted;
    for (uint32_t i = 0; i < world->bodies.count; i++) recenter_body(world->bodies.items[i], old);
    for (uint32_t i = 0; i < world->touches.count; i++) {
        kish_vec3* point = &world->touches.items[i].contact.point;
        *point = kish_shift_point(*point, old, wanted);
    }
}

static kish_result read_moved_bodies(World* world) {
    kish_engine* engine = world->engine;
    kish_result result = KISH_OK;
    world->instanced.count = 0;
    for (uint32_t i = 0; i < world->bodies.count; i++) {
        Body* body = world->bodies.items[i];
        bool is_suspect = body->is_stale || body->is_instanced || kish_instances_of(body) ||
                          kish_moved_since(&engine->nodes, body->attachment.node, world->seen_version);
        if (is_suspect && kish_read_body(body)) result = kish_failure(engine);
        if (!body->is_instanced) continue;
        uint64_t* id = KISH_PUSH(engine, world->instanced);
        if (!id) return kish_failure(engine);
        *id = kish_id_of(body);
    }
    world->seen_version = engine->nodes.version;
    world->is_stale = false;
    return result;
}

kish_result kish_read_nodes(World* world) {
    kish_engine* engine = world->engine;
    kish_update_transforms(engine);
    kish_result result = KISH_OK;
    if (world->is_stale || world->seen_version != engine->nodes.version) {
        result = read_moved_bodies(world);
    } else { // instances change without their node
        for (uint32_t i = 0; i < world->instanced.count; i++) {
            Body* body = kish_find(engine, &kish_body_type.object, world->instanced.items[i]);
            if (body && kish_read_body(body)) result = kish_failure(engine);
        }
    }
    follow_origin(world);
    return world->is_stale && !result ? read_moved_bodies(world) : result;
}

void kish_drive_parts(World* world, uint32_t steps) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->driven.count; i++) {
        PartPlace place = kish_place_of(world, world->driven.items[i]);
        Part* part = place.body ? kish_part_at(place) : NULL;
        if (!part || !part->is_driven) continue;
        if (part->has_target) {
            world->jolt->move_body(world->simulation, part->id, &part->shown, (float)steps * world->def.timestep);
            part->steps_left = steps;
            part->has_target = false;
        }
        if (part->steps_left) {
            part->steps_left--;
            world->driven.items[kept++] = part->id;
        } else {
            kish_teleport_part(place.body, place.instance, part->shown); // it has arrived, and stops
            part->is_driven = false;
        }
    }
    world->driven.count = kept;
}
