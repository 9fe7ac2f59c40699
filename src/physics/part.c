// Jolt's bodies. One whose settings change is simply built again, so the back ends need no setters.
#include "physics/physics.h"

enum { ALL_AXES = 63 };
static const float JOLT_DENSITY = 1000;
static const kish_vec3 NEARBY = {0.05F, 0.05F, 0.05F};

void kish_push_part(const World* world, const Part* part, JoltPush push, kish_vec3 vector) {
    if (part->id != JOLT_NO_BODY) world->jolt->push_body(world->simulation, part->id, push, &vector);
}

// The tensor that has these moments about the turned axes.
static void compose_inertia(kish_vec3 moments, kish_quat orientation, kish_vec3 tensor[3]) {
    Affine turn = kish_compose_affine(&(kish_transform){.rotation = orientation, .scaling = {1, 1, 1}});
    for (int i = 0; i < 3; i++)
        tensor[i] = kish_narrow(kish_apply_affine(&turn, turn.rows[i] * kish_widen(moments, 0)));
}

static void weigh(const kish_physics_body_def* def, JoltMeasures measures, JoltBodyDef* into) {
    if (!(measures.mass > 0)) { // it is flat, or hollow: its box stands in
        f32x4 size = kish_max4(kish_widen(measures.size, 0), (f32x4){0} + 0.01F), square = size * size;
        measures.mass = size[0] * size[1] * size[2] * JOLT_DENSITY;
        f32x4 moments = (square[0] + square[1] + square[2] - square) * (measures.mass / 12);
        compose_inertia(kish_narrow(moments), (kish_quat){0, 0, 0, 1}, measures.inertia);
    }
    into->mass = def->mass > 0 ? def->mass : fmaxf(measures.mass * def->density / JOLT_DENSITY, PHYSICS_LEAST_MASS);
    for (int i = 0; i < 3; i++) into->inertia[i] = kish_scale_vec3(measures.inertia[i], into->mass / measures.mass);
    if (!kish_is_zero(def->inertia))
        compose_inertia(def->inertia, kish_normalize_quat(def->inertia_orientation), into->inertia);
}

// Sets the shape, which the caller releases, and all that follows from it.
static kish_result shape_part(const Body* body, Part* part, JoltBodyDef* into) {
    kish_engine* engine = body->world->engine;
    const Jolt* jolt = body->world->jolt;
    JoltShape* shape =
        body->def.motion == KISH_PHYSICS_DYNAMIC ? kish_solid_of(engine, body->shape) : body->shape->exact;
    if (!shape || !(shape = into->shape = kish_scale_jolt_shape(engine, jolt, shape, part->scale)))
        return kish_failure(engine);
    JoltMeasures measures;
    jolt->measure_shape(shape, &measures);
    weigh(&body->def, measures, into);
    // Beyond this its inertia would overflow. Nothing asks for that of one that is not dynamic.
    float breadth = kish_length_vec3(measures.size);
    if (!(breadth <= PHYSICS_LARGEST) ||
        (body->def.motion == KISH_PHYSICS_DYNAMIC &&
         !(measures.mass * breadth * breadth < 1e30F && into->mass * breadth * breadth < 1e18F))) {
        jolt->release_shape(shape);
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the body is too large or too heavy to simulate");
    }
    if (body->def.motion != KISH_PHYSICS_DYNAMIC)
        compose_inertia((kish_vec3){1, 1, 1}, (kish_quat){0, 0, 0, 1}, into->inertia);
    part->mass = into->mass;
    part->size = measures.size;
    part->center_of_mass = measures.center_of_mass;
    if (!body->def.has_center_of_mass) return KISH_OK;
    part->center_of_mass = kish_multiply_vec3(body->def.center_of_mass, part->scale);
    kish_vec3 shift = kish_subtract_vec3(part->center_of_mass, measures.center_of_mass);
    into->shape = kish_build_jolt_shape(engine, jolt, &(JoltShapeDef){JOLT_REBALANCED, shift, .items = shape});
    jolt->release_shape(shape);
    return into->shape ? KISH_OK : kish_failure(engine);
}

static JoltBodyDef describe_part(const Body* body, const Part* part) {
    const kish_physics_body_def* def = &body->def;
    return (JoltBodyDef){.pose = part->now,
                         .motion = def->motion,
                         .free_axes = def->motion == KISH_PHYSICS_DYNAMIC ? ALL_AXES & ~def->locks : ALL_AXES,
                         .friction = def->friction,
                         .restitution = def->restitution,
                         .linear_damping = def->linear_damping,
                         .angular_damping = def->angular_damping,
                         .gravity_factor = def->gravity_factor,
                         .max_linear_speed = body->world->def.max_linear_speed,
                         .max_angular_speed = body->world->def.max_angular_speed,
                         .is_trigger = def->is_trigger,
                         .is_continuous = def->is_continuous && !def->is_trigger,
                         .can_sleep = def->can_sleep,
                         .is_awake = !def->starts_asleep || part->born_at != body->world->step,
                         .is_picky = body->is_picky || ~(def->filter.membership & def->filter.collides_with),
                         .reports = def->reports_collisions || def->is_trigger};
}

void kish_remove_part(Body* body, uint32_t instance) {
    World* world = body->world;
    Part* part = &body->parts.items[instance];
    if (part->id == JOLT_NO_BODY) return;
    if (part->born_at != world->step) kish_push_part(world, part, JOLT_WAKE_AROUND, NEARBY);
    world->jolt->remove_body(world->simulation, part->id);
    world->places.items[part->id & JOLT_INDEX_MASK].body = NULL;
    part->id = JOLT_NO_BODY;
    part->is_listed = part->is_driven = part->has_target = false;
    world->part_count--;
    world->churn++;
}

void kish_take_part_out(Body* body, uint32_t instance) {
    kish_loosen_constraints(body);
    kish_remove_part(body, instance);
    kish_fasten_constraints(body);
}

static void keep_velocity(const World* world, Part* part) {
    if (part->id == JOLT_NO_BODY || part->is_driven) return;
    JoltBodyState state;
    world->jolt->read_body(world->simulation, part->id, &state);
    part->linear_velocity = state.linear_velocity;
    part->angular_velocity = state.angular_velocity;
}

void kish_park_far_parts(World* world) {
    for (uint32_t i = 0; world->engine->nodes.precision && i < world->moving.count; i++) {
        PartPlace place = kish_place_of(world, world->moving.items[i]);
        Part* part = place.body ? kish_part_at(place) : NULL;
        if (!part || kish_length_vec3(part->now.position) < PHYSICS_REACH) continue;
        keep_velocity(world, part);
        kish_take_part_out(place.body, place.instance);
        part->is_parked = true;
    }
}

kish_result kish_build_part(Body* body, uint32_t instance) {
    World* world = body->world;
    kish_engine* engine = world->engine;
    Part* part = &body->parts.items[instance];
    if (part->id == JOLT_NO_BODY && world->part_count == world->def.max_bodies) {
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "the world is full: its max_bodies is %u", world->def.max_bodies);
    }
    // Jolt uses a free index before a new one.
    if (!KISH_RESIZE(engine, world->places, KISH_MAX(world->places.count, world->part_count + 1)))
        return kish_failure(engine);
    JoltBodyDef def = describe_part(body, part);
    KISH_TRY(shape_part(body, part, &def));
    keep_velocity(world, part);
    kish_remove_part(body, instance);

    kish_tidy_world(world); // or its trees could run out of nodes
    part->id = world->jolt->add_body(world->simulation, &def);
    world->jolt->release_shape(def.shape);
    if (part->id == JOLT_NO_BODY) return KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "Jolt has no room for a body");
    world->places.items[part->id & JOLT_INDEX_MASK] = (PartPlace){body, instance};
    world->part_count++;
    world->churn++;
    part->is_parked = false;
    kish_push_part(world, part, JOLT_LINEAR_VELOCITY, part->linear_velocity);
    kish_push_part(world, part, JOLT_ANGULAR_VELOCITY, part->angular_velocity);
    part->linear_velocity = part->angular_velocity = (kish_vec3){0};
    if (body->def.is_trigger) kish_push_part(world, part, JOLT_WAKE_AROUND, NEARBY); // it sees only what is awake
    return KISH_OK;
}

kish_result kish_rebuild_body(Body* body) {
    kish_result result = KISH_OK;
    kish_loosen_constraints(body);
    for (uint32_t i = 0; i < body->parts.count && !result; i++) {
        Part* part = &body->parts.items[i];
        if (part->id == JOLT_NO_BODY) continue;
        if (part->is_driven) { // or it would keep the velocity that was to take it to its node
            kish_teleport_part(body, i, part->shown);
        } else if (part->is_listed) { // it may never move again
            result = kish_write_part(body, i, part->now);
        }
        if (!result) result = kish_build_part(body, i);
    }
    kish_fasten_constraints(body);
    return result;
}

// It is built again because Jolt starts each step from the last one's impulses, which are NaN too.
void kish_rescue_part(Body* body, uint32_t instance) {
    const World* world = body->world;
    const Part* part = &body->parts.items[instance];
    world->jolt->move_body(world->simulation, part->id, &part->now, 0);
    kish_push_part(world, part, JOLT_LINEAR_VELOCITY, (kish_vec3){0});
    kish_push_part(world, part, JOLT_ANGULAR_VELOCITY, (kish_vec3){0});
    kish_loosen_constraints(body);
    kish_build_part(body, instance);
    kish_fasten_constraints(body);
}

void kish_teleport_part(Body* body, uint32_t instance, Pose pose) {
    const World* world = body->world;
    Part* part = &body->parts.items[instance];
    part->before = part->now = part->shown = pose;
    part->has_target = false;
    part->steps_left = 0;
    if (part->id == JOLT_NO_BODY) return;
    bool has_lived = part->born_at != world->step;
    if (has_lived) kish_push_part(world, part, JOLT_WAKE_AROUND, NEARBY);
    world->jolt->move_body(world->simulation, part->id, &pose, 0);
    if (has_lived || body->def.is_trigger) kish_push_part(world, part, JOLT_WAKE_AROUND, NEARBY);
    if (!part->is_driven) return;
    kish_push_part(world, part, JOLT_LINEAR_VELOCITY, (kish_vec3){0});
    kish_push_part(world, part, JOLT_ANGULAR_VELOCITY, (kish_vec3){0});
}
