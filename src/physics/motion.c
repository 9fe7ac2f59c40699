// Reading and changing how bodies move.
#include "physics/physics.h"

static kish_vec3 center_of_mass_of(const Part* part) {
    return kish_add_vec3(part->now.position, kish_rotate_vec3(part->now.rotation, part->center_of_mass));
}

kish_physics_body_state kish_get_physics_body_state(kish_engine* engine, kish_physics_body handle) {
    uint32_t first, end;
    const Body* body = kish_resolve_body(engine, handle, &first, &end);
    const Part* part = body && first < end ? &body->parts.items[first] : NULL;
    if (!part) return (kish_physics_body_state){.rotation = {0, 0, 0, 1}};
    const World* world = body->world;
    JoltBodyState state = {part->now, part->linear_velocity, part->angular_velocity}; // if it is out of the simulation
    if (part->id != JOLT_NO_BODY) world->jolt->read_body(world->simulation, part->id, &state);
    return (kish_physics_body_state){kish_out_of_world(world, state.pose.position),
                                     state.pose.rotation,
                                     state.linear_velocity,
                                     state.angular_velocity,
                                     kish_out_of_world(world, center_of_mass_of(part)),
                                     part->mass,
                                     state.is_awake};
}

kish_result kish_teleport_physics_body(kish_engine* engine, kish_physics_body handle) {
    uint32_t first, end;
    Body* body = kish_resolve_body(engine, handle, &first, &end);
    if (!body) return kish_failure(engine);
    for (uint32_t i = first; i < end; i++) kish_teleport_part(body, i, body->parts.items[i].shown);
    return KISH_OK;
}

static kish_result push(kish_engine* engine, kish_physics_body handle, JoltPush what, kish_vec3 vector) {
    uint32_t first, end;
    const Body* body = kish_resolve_body(engine, handle, &first, &end);
    if (!body) return kish_failure(engine);
    if (body->character)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a character moves only by its own calls");
    for (uint32_t i = first; i < end; i++) kish_push_part(body->world, &body->parts.items[i], what, vector);
    return KISH_OK;
}

kish_result kish_set_physics_body_awake(kish_engine* engine, kish_physics_body body, bool awake) {
    return push(engine, body, awake ? JOLT_WAKE : JOLT_SLEEP, (kish_vec3){0});
}

kish_result kish_set_physics_body_linear_velocity(kish_engine* engine, kish_physics_body body, kish_vec3 velocity) {
    CHECK_FLOATS(velocity, "the velocity");
    return push(engine, body, JOLT_LINEAR_VELOCITY, velocity);
}

kish_result kish_set_physics_body_angular_velocity(kish_engine* engine, kish_physics_body body, kish_vec3 velocity) {
    CHECK_FLOATS(velocity, "the velocity");
    return push(engine, body, JOLT_ANGULAR_VELOCITY, velocity);
}

kish_result kish_apply_physics_angular_impulse(kish_engine* engine, kish_physics_body body, kish_vec3 impulse) {
    CHECK_FLOATS(impulse, "the impulse");
    return push(engine, body, JOLT_ANGULAR_IMPULSE, impulse);
}

// A force waits until its duration is known.
static kish_result push_at(kish_engine* engine, kish_physics_body handle, kish_vec3 vector, const kish_vec3* point,
                           bool is_force) {
    if (point) CHECK_FLOATS(*point, "the point");
    uint32_t first, end;
    const Body* body = kish_resolve_body(engine, handle, &first, &end);
    if (!body) return kish_failure(engine);
    World* world = body->world;
    if (is_force && !KISH_RESERVE(engine, world->forces, (uint64_t)world->forces.count + end - first))
        return kish_failure(engine);
    for (uint32_t i = first; i < end; i++) {
        const Part* part = &body->parts.items[i];
        kish_vec3 arm =
            point ? kish_subtract_vec3(kish_into_world(world, *point), center_of_mass_of(part)) : (kish_vec3){0};
        kish_vec3 moment = kish_cross_vec3(arm, vector);
        if (is_force) {
            world->forces.items[world->forces.count++] = (Force){{handle.id, (int32_t)i}, vector, moment};
        } else {
            kish_push_part(world, part, JOLT_IMPULSE, vector);
            if (point) kish_push_part(world, part, JOLT_ANGULAR_IMPULSE, moment);
        }
    }
    return KISH_OK;
}

kish_result kish_apply_physics_impulse(kish_engine* engine, kish_physics_body body, kish_vec3 impulse,
                                       const kish_vec3* point) {
    CHECK_FLOATS(impulse, "the impulse");
    return push_at(engine, body, impulse, point, false);
}

kish_result kish_apply_physics_force(kish_engine* engine, kish_physics_body body, kish_vec3 force,
                                     const kish_vec3* point) {
    CHECK_FLOATS(force, "the force");
    return push_at(engine, body, force, point, true);
}
