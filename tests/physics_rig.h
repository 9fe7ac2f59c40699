// What the tests of physics share.
#pragma once

#include "support.h"

#include <kish/physics.h>
#include <math.h>

static inline void check_near(float actual, float expected, float margin, int line) {
    if (!(fabsf(actual - expected) <= margin))
        fail_msg("line %d: %g is not %g", line, (double)actual, (double)expected);
}

#define assert_near(actual, expected, margin) check_near(actual, expected, margin, __LINE__)
#define UPRIGHT ((kish_quat){0, 0, 0, 1})

static const float G = 9.81F;
static const kish_vec3 ONE = {1, 1, 1};

// Each test has a rig of its own, on one device that they share, and a world with no scene.
static Rig rig, device_rig;
static kish_engine* engine;
static kish_physics_world world;

static inline void open_world(const kish_engine_def* def) {
    if (!device_rig.engine) open_rig(&device_rig, NULL);
    open_rig_on_device(&rig, def, kish_get_webgpu(device_rig.engine));
    engine = rig.engine;
    world = kish_create_physics_world(engine, (kish_scene){0}, NULL);
    assert_ok(&rig, kish_get_error(engine)->code);
}

static inline int set_up_world(void** state) {
    (void)state;
    open_world(NULL);
    return 0;
}

static inline int tear_down_world(void** state) {
    (void)state;
    assert_ok(&rig, kish_get_error(engine)->code);
    close_rig(&rig);
    return 0;
}

static inline int close_device(void** state) {
    (void)state;
    close_rig(&device_rig);
    return 0;
}

#define WORLD_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_world, tear_down_world)

static inline void step(uint32_t steps) {
    assert_ok(&rig, kish_step_physics(engine, world, steps));
}

// With no bounce.
static inline kish_physics_body_def def_of(kish_physics_motion motion) {
    kish_physics_body_def def = kish_default_physics_body_def();
    def.motion = motion;
    def.restitution = def.angular_damping = 0;
    return def;
}

static inline kish_node block_node(kish_vec3 position, kish_vec3 size) {
    kish_node node = add_box(&rig, flat_material(&rig, 1, 1, 1), position);
    kish_set_scaling(engine, node, size);
    return node;
}

static inline kish_physics_body add_block(kish_vec3 position, kish_vec3 size, kish_physics_body_def def) {
    return kish_create_physics_aggregate(engine, world, block_node(position, size), KISH_PHYSICS_BOX, &def);
}

static inline kish_physics_body add_cube(float x, float y, float z) {
    return add_block((kish_vec3){x, y, z}, (kish_vec3){1, 1, 1}, def_of(KISH_PHYSICS_DYNAMIC));
}

// Its diameter is 1.
static inline kish_physics_body add_ball(float x, float y, float z, kish_physics_body_def def) {
    kish_node node = block_node((kish_vec3){x, y, z}, (kish_vec3){1, 1, 1});
    return kish_create_physics_aggregate(engine, world, node, KISH_PHYSICS_SPHERE, &def);
}

// Its top is at 0.
static inline kish_physics_body add_floor(void) {
    return add_block((kish_vec3){0, -0.5F, 0}, (kish_vec3){100, 1, 100}, def_of(KISH_PHYSICS_STATIC));
}

static inline void remove_gravity(void) {
    kish_physics_def def = kish_get_physics_def(engine, world);
    def.gravity = (kish_vec3){0};
    kish_set_physics_def(engine, world, &def);
}

static inline kish_node node_of(kish_physics_body body) {
    return kish_get_physics_body_node(engine, body);
}

static inline kish_vec3 position_of(kish_physics_body body) {
    return kish_get_position(engine, node_of(body));
}

static inline kish_physics_body_state state_of(kish_physics_body body) {
    return kish_get_physics_body_state(engine, body);
}

static inline kish_physics_hit probe(float x, float z) {
    return kish_cast_physics_ray(engine, world, (kish_vec3){x, 20, z}, (kish_vec3){x, -20, z}, NULL);
}

static inline kish_physics_body add_instances(uint32_t count, float spacing) {
    kish_node node = block_node((kish_vec3){0}, ONE);
    kish_set_thin_instance_count(engine, node, count);
    kish_mat3x4* matrices = kish_edit_thin_instance_matrices(engine, node, 0, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t cell[] = {i % 6, i / 36 + 1, i / 6 % 6};
        for (int axis = 0; axis < 3; axis++)
            matrices[i].rows[axis][3] = (float)cell[axis] * spacing + (axis == 1 ? 0 : (float)cell[1] * 0.4F);
    }
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    def.reports_collisions = true;
    return kish_create_physics_aggregate(engine, world, node, KISH_PHYSICS_BOX, &def);
}
