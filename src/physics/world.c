// Worlds, and the order of a step.
#include "world/world.h"
#include "base/memory.h"
#include "physics/physics.h"
#include "scene/scene.h"

static const float SLOP = 0.002F;
// Frames that are as long as a step, give or take this share of it, take exactly one each.
static const float TIME_TOLERANCE = 0.001F;
enum { CHURN_TO_IGNORE = 64 };

kish_physics_def kish_default_physics_def(void) {
    return (kish_physics_def){.cookie = KISH_COOKIE,
                              .gravity = {0, -9.81F, 0},
                              .timestep = 1.0F / 60,
                              .max_steps = 4,
                              .iterations = 10,
                              .interpolates = true,
                              .max_linear_speed = 200,
                              .max_angular_speed = 100,
                              .max_bodies = 16384,
                              .follows_origin = true};
}

static kish_result check_def(kish_engine* engine, const kish_physics_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    CHECK_FLOATS(def->gravity, "the gravity");
    CHECK_RANGE(def->timestep, 1e-4F, 1, "the timestep");
    CHECK_RANGE((float)def->iterations, 2, UINT8_MAX, "the number of iterations");
    CHECK_RANGE(def->max_linear_speed, 0, PHYSICS_LARGEST, "the greatest linear speed");
    CHECK_RANGE(def->max_angular_speed, 0, PHYSICS_LARGEST, "the greatest angular speed");
    CHECK_RANGE((float)def->max_bodies, 1, KISH_MAX_PHYSICS_BODIES, "max_bodies");
    return kish_check_doubles(engine, &def->center, sizeof def->center, KISH_TEXT("the centre"));
}

void kish_tidy_world(World* world) {
    if (world->churn <= CHURN_TO_IGNORE + world->part_count / 4) return;
    world->jolt->optimize(world->simulation);
    world->churn = 0;
}

static void apply_forces(World* world, float seconds) {
    for (uint32_t i = 0; i < world->forces.count; i++) {
        const Force* force = &world->forces.items[i];
        const Part* part = kish_find_part(world->engine, force->body);
        if (!part) continue;
        kish_push_part(world, part, JOLT_IMPULSE, kish_scale_vec3(force->force, seconds));
        kish_push_part(world, part, JOLT_ANGULAR_IMPULSE, kish_scale_vec3(force->torque, seconds));
    }
    world->forces.count = 0;
}

// A failure leaves the world whole, so the work goes on and the first is kept.
static void keep_first(kish_result* first, kish_result result) {
    if (!*first) *first = result;
}

static kish_result take_step(World* world, uint32_t steps_left) {
    kish_result result = kish_read_nodes(world);
    kish_park_far_parts(world);
    kish_tidy_world(world);
    kish_drive_parts(world, steps_left);
    kish_walk_characters(world);
    if (!world->jolt->step(world->simulation, world->def.timestep)) {
        result = KISH_FAIL(world->engine, KISH_ERROR_LIMIT,
                           "some contacts were dropped: a world has room for 8 times its max_bodies, and in a browser "
                           "for 16,384 at most");
    }
    world->step++;
    keep_first(&result, kish_collect_poses(world));
    keep_first(&result, kish_find_events(world));
    kish_park_far_parts(world);
    if (!world->callbacks.count) return result;
    keep_first(&result, kish_write_nodes(world, 1));
    kish_send_events(world);
    apply_forces(world, world->def.timestep);
    return result;
}

static kish_result advance(World* world, uint32_t steps, float force_seconds) {
    kish_engine* engine = world->engine;
    if (world->is_stepping) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a world cannot be stepped from its own callback");
    }
    world->is_stepping = true;
    // The frame would move the origin only after this, when bodies that start far away had lost their precision.
    if (engine->nodes.precision && world->def.follows_origin) engine->nodes.precision->follow(engine);
    kish_result result = kish_read_nodes(world);
    apply_forces(world, force_seconds);
    for (; steps && world->listener.object.claimed; steps--) keep_first(&result, take_step(world, steps));
    keep_first(&result, kish_read_nodes(world));
    kish_park_far_parts(world);
    keep_first(&result, kish_write_nodes(world, world->def.interpolates ? 1 - world->lead / world->def.timestep : 1));
    world->is_stepping = false;
    return result;
}

// The steps run up to one ahead of the frames, so that the nodes can show the frame's own moment.
static void hear_frame(kish_engine* engine, void* listener, const Event* event) {
    World* world = listener;
    if (event->type != EVENT_BEFORE_RENDER || event->source != world->listener.owner) return;
    float timestep = world->def.timestep, behind = event->delta_seconds - world->lead;
    float wanted = fmaxf(ceilf(behind / timestep - TIME_TOLERANCE), 0);
    float steps = fminf(wanted, (float)KISH_MIN(world->def.max_steps, INT32_MAX / 2));
    if (world->def.max_steps) world->lead = steps < wanted ? 0 : fmaxf(steps * timestep - behind, 0);
    kish_result result = advance(world, (uint32_t)steps, steps < wanted ? steps * timestep : event->delta_seconds);
    if (result) kish_defer_failure(engine);
}

static void finish_world(kish_engine* engine, void* listener) {
    World* world = listener;
    for (uint32_t i = 0; i < world->bodies.count; i++) kish_loosen_constraints(world->bodies.items[i]);
    while (world->bodies.count) {
        Body* body = world->bodies.items[world->bodies.count - 1];
        body->parts.count = 0; // closing the simulation ends them all at once
        kish_detach(engine, body);
    }
    if (world->simulation) world->jolt->close(world->simulation);
    void* blocks[] = {world->bodies.items,       world->places.items, world->instanced.items, world->characters.items,
                      world->moving.items,       world->driven.items, world->forces.items,    world->contacts.items,
                      world->next_touches.items, world->events.items, world->touches.items,   world->callbacks.items,
                      world->poses.items,        world->order.items};
    for (size_t i = 0; i < KISH_COUNT(blocks); i++) kish_free(engine, blocks[i]);
}

static const ListenerType WORLD_TYPE = {hear_frame, finish_world};

World* kish_resolve_world(kish_engine* engine, kish_physics_world handle) {
    World* world = kish_find(engine, &kish_listener_type, handle.id);
    bool is_world = world && world->listener.type == &WORLD_TYPE && world->listener.object.claimed;
    if (is_world && (!world->listener.owner || kish_find(engine, NULL, world->listener.owner))) return world;
    kish_refuse_handle(engine, handle.id, KISH_TEXT("physics world"));
    return NULL;
}

kish_physics_world kish_create_physics_world(kish_engine* engine, kish_scene scene, const kish_physics_def* def) {
    kish_physics_def settings = def ? *def : kish_default_physics_def();
    bool is_good = !check_def(engine, &settings) && (!scene.id || kish_resolve(engine, &kish_scene_type, scene.id));
    const Jolt* jolt = is_good ? kish_load_jolt(engine) : NULL;
    World* world = jolt ? kish_create_listener(engine, &WORLD_TYPE, sizeof *world, scene.id) : NULL;
    if (!world) return (kish_physics_world){0};
    world->engine = engine;
    world->jolt = jolt;
    world->def = settings;
    world->center = settings.follows_origin ? engine->nodes.origin : settings.center;
    world->simulation = jolt->open(&(JoltWorldDef){settings.max_bodies, kish_count_workers(engine), SLOP, world,
                                                   kish_can_collide, kish_can_hit, kish_add_contact});
    if (!world->simulation) {
        KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "Jolt has no room for a world of %u bodies", settings.max_bodies);
        kish_disown(engine, world);
        return (kish_physics_world){0};
    }
    jolt->tune(world->simulation, &settings.gravity, settings.iterations);
    return (kish_physics_world){kish_id_of(world)};
}

kish_physics_def kish_get_physics_def(kish_engine* engine, kish_physics_world handle) {
    const World* world = kish_resolve_world(engine, handle);
    return world ? world->def : kish_default_physics_def();
}

kish_result kish_set_physics_def(kish_engine* engine, kish_physics_world handle, const kish_physics_def* def) {
    kish_physics_def settings = def ? *def : kish_default_physics_def();
    World* world = kish_resolve_world(engine, handle);
    if (!world) return kish_failure(engine);
    KISH_TRY(check_def(engine, &settings));
    kish_physics_def old = world->def;
    if (settings.max_bodies != old.max_bodies) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "max_bodies is fixed when the world is made");
    }
    KISH_TRY(kish_read_nodes(world));
    world->def = settings;
    world->lead *= settings.timestep / old.timestep;
    world->jolt->tune(world->simulation, &settings.gravity, settings.iterations);
    bool wakes = !kish_is_zero(kish_subtract_vec3(settings.gravity, old.gravity));
    bool rebuilds =
        settings.max_linear_speed != old.max_linear_speed || settings.max_angular_speed != old.max_angular_speed;
    for (uint32_t i = 0; (wakes || rebuilds) && i < world->bodies.count; i++) {
        Body* body = world->bodies.items[i];
        if (body->def.motion != KISH_PHYSICS_DYNAMIC) continue;
        if (rebuilds) KISH_TRY(kish_rebuild_body(body));
        for (uint32_t j = 0; j < body->parts.count; j++)
            kish_push_part(world, &body->parts.items[j], JOLT_WAKE, (kish_vec3){0});
    }
    return KISH_OK;
}

kish_result kish_destroy_physics_world(kish_engine* engine, kish_physics_world handle) {
    World* world = kish_resolve_world(engine, handle);
    if (!world) return kish_failure(engine);
    kish_disown(engine, world);
    return KISH_OK;
}

kish_result kish_step_physics(kish_engine* engine, kish_physics_world handle, uint32_t steps) {
    World* world = kish_retain(kish_resolve_world(engine, handle));
    if (!world) return kish_failure(engine);
    if (!world->is_stepping) world->lead = 0;
    kish_result result = advance(world, steps, world->def.timestep);
    kish_release(engine, world);
    return result;
}
