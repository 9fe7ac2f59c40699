// Worlds, bodies and shapes, held to known answers.
#include "physics_rig.h"
#include "program.h"

#include <stdlib.h>
#include <string.h>

static const float G = 9.81F;
static const kish_vec3 ONE = {1, 1, 1};

static void a_body_falls_freely(void** state) {
    (void)state;
    kish_physics_body cube = add_cube(0, 0, 0);
    step(120);
    assert_near(state_of(cube).linear_velocity.y, -2 * G, 1e-3F);
    assert_near(position_of(cube).y, -G / 2 * 2 * (2 + 1.0F / 60), 1e-3F); // each step moves at its final speed
    assert_near(state_of(cube).mass, 1000, 0.1F);
}

static void a_ball_bounces_to_the_square_of_its_restitution(void** state) {
    (void)state;
    add_floor();
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    def.restitution = 0.7F;
    kish_physics_body ball = add_ball(0, 5.5F, 0, def);
    step(70);
    float highest = 0;
    for (int i = 0; i < 60; i++, step(1)) highest = fmaxf(highest, position_of(ball).y - 0.5F);
    assert_near(highest, 5 * 0.7F * 0.7F, 0.1F);
}

static void friction_stops_a_box_where_it_should(void** state) {
    (void)state;
    add_floor();
    kish_physics_body cube = add_cube(0, 0.5F, 0);
    kish_set_physics_body_linear_velocity(engine, cube, (kish_vec3){4, 0, 0});
    step(180);
    assert_near(position_of(cube).x, 4 * 4 / (2 * 0.2F * G), 0.06F);
}

static void a_stack_stays_sleeps_and_falls_when_its_floor_goes(void** state) {
    (void)state;
    kish_physics_body floor = add_floor(), top = {0};
    for (int i = 0; i < 10; i++) top = add_cube(0, 0.5F + (float)i, 0);
    step(300);
    assert_false(state_of(top).is_awake);
    assert_near(position_of(top).y, 9.5F, 0.03F);
    assert_near(hypotf(position_of(top).x, position_of(top).z), 0, 0.05F);
    kish_destroy_node(engine, node_of(floor));
    step(60);
    assert_true(position_of(top).y < 5);
}

static void forces_and_impulses_follow_newton(void** state) {
    (void)state;
    remove_gravity();
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    def.mass = 6;
    kish_physics_body cube = add_block((kish_vec3){0}, ONE, def);
    kish_apply_physics_impulse(engine, cube, (kish_vec3){12, 0, 0}, &(kish_vec3){0, 0.5F, 0});
    assert_vec3(state_of(cube).linear_velocity, 2, 0, 0);
    assert_vec3(state_of(cube).angular_velocity, 0, 0, -6); // its inertia is m / 6
    for (int i = 0; i < 60; i++, step(1)) kish_apply_physics_force(engine, cube, (kish_vec3){0, 0, 18}, NULL);
    assert_vec3(state_of(cube).linear_velocity, 2, 0, 3);

    def = kish_get_physics_body_def(engine, cube);
    def.inertia = (kish_vec3){1, 2, 4};
    def.locks = KISH_LOCK_ROTATION_Z | KISH_LOCK_X;
    assert_ok(&rig, kish_set_physics_body_def(engine, cube, &def));
    assert_vec3(state_of(cube).linear_velocity, 0, 0, 3);
    assert_vec3(state_of(cube).angular_velocity, 0, 0, 0);
    def.locks = 0;
    def.inertia_orientation = kish_quat_from_axis_angle((kish_vec3){0, 0, 1}, 1.5707963F);
    kish_physics_body other = add_block((kish_vec3){0, 9, 0}, ONE, def);
    kish_apply_physics_angular_impulse(engine, other, (kish_vec3){4, 4, 4});
    assert_vec3(state_of(other).angular_velocity, 2, 4, 1);
}

static void a_centre_of_mass_beyond_the_base_topples_a_box(void** state) {
    (void)state;
    add_floor();
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    def.has_center_of_mass = true;
    def.center_of_mass = (kish_vec3){0.3F, 0, 0};
    kish_physics_body steady = add_block((kish_vec3){0, 2, 0}, (kish_vec3){1, 4, 1}, def);
    def.center_of_mass.x = 0.8F;
    kish_physics_body leaning = add_block((kish_vec3){0, 2, 5}, (kish_vec3){1, 4, 1}, def);
    assert_vec3(state_of(leaning).center_of_mass, 0.8F, 2, 5);
    step(240);
    assert_near(position_of(steady).y, 2, 0.01F);
    assert_true(position_of(leaning).y < 1);
}

static void each_shape_has_its_volume_and_rests_on_a_mesh(void** state) {
    (void)state;
    kish_ground_def ground = kish_default_ground_def();
    ground.width = ground.depth = 60;
    kish_physics_body_def def = def_of(KISH_PHYSICS_STATIC);
    kish_create_physics_aggregate(engine, world, kish_create_ground(engine, &ground, flat_material(&rig, 1, 1, 1)),
                                  KISH_PHYSICS_MESH, &def);
    const float PI = 3.14159265F, VOLUMES[] = {1, PI / 6, PI / 6, PI / 4, 1, 1};
    kish_physics_body bodies[6];
    def = def_of(KISH_PHYSICS_DYNAMIC);
    for (int type = 0; type < 6; type++) {
        kish_node node = block_node((kish_vec3){(float)type * 3, 2, 1}, ONE);
        bodies[type] = kish_create_physics_aggregate(engine, world, node, (kish_physics_shape_type)type, &def);
        assert_near(state_of(bodies[type]).mass, VOLUMES[type] * 1000, 1);
    }
    step(120);
    for (int type = 0; type < 6; type++) assert_near(position_of(bodies[type]).y, 0.5F, 0.01F);
}

static void height_fields_and_compounds_are_where_they_should_be(void** state) {
    (void)state;
    float heights[40 * 5];
    for (int i = 0; i < 40 * 5; i++) heights[i] = (float)(i % 5) + floorf((float)i / 5) / 10;
    kish_physics_body_def def = def_of(KISH_PHYSICS_STATIC);
    kish_physics_shape_def shape = kish_default_physics_shape_def();
    for (uint32_t rows = 7; rows <= 40; rows += 33) { // the second is narrow enough to become a mesh
        shape.type = KISH_PHYSICS_HEIGHT_FIELD;
        shape.heights = heights;
        shape.samples_x = 5;
        shape.samples_z = rows;
        shape.size = (kish_vec3){8, 0, (float)rows - 1};
        def.shape = kish_create_physics_shape(engine, world, &shape);
        kish_physics_body field = kish_create_physics_body(engine, world, block_node((kish_vec3){0}, ONE), &def);
        assert_near(probe(1, 0).point.y, 2.5F + (float)(rows - 1) / 20, 0.02F);
        assert_true(probe(1, 0).normal.y > 0.8F);
        assert_null(probe(4.5F, 0).body.id);
        kish_destroy_physics_body(engine, field);
    }
    def.motion = KISH_PHYSICS_DYNAMIC;
    assert_null(kish_create_physics_body(engine, world, block_node((kish_vec3){0}, ONE), &def).id);
    assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, "a height field cannot be dynamic");

    kish_physics_shape box = kish_create_physics_shape(engine, world, NULL);
    shape = kish_default_physics_shape_def();
    shape.type = KISH_PHYSICS_COMPOUND;
    shape.children = (kish_physics_child[]){{box, {{-2, 0, 0}, UPRIGHT, ONE}}, {box, {{2, 0, 0}, UPRIGHT, {1, 3, 1}}}};
    shape.child_count = 2;
    def.shape = kish_create_physics_shape(engine, world, &shape);
    kish_physics_body dumbbell = kish_create_physics_body(engine, world, block_node((kish_vec3){0}, ONE), &def);
    assert_near(state_of(dumbbell).mass, 4000, 1);
    assert_vec3(state_of(dumbbell).center_of_mass, 1, 0, 0);
    assert_near(probe(2, 0).point.y, 1.5F, 1e-3F);
    assert_null(probe(0, 0).body.id);
}

static void compounds_are_limited_in_depth_and_in_shapes(void** state) {
    (void)state;
    for (uint32_t width = 1; width <= 2; width++) {
        kish_physics_shape shape = kish_create_physics_shape(engine, world, NULL);
        kish_physics_shape_def def = kish_default_physics_shape_def();
        def.type = KISH_PHYSICS_COMPOUND;
        def.child_count = width;
        uint32_t depth = 0;
        for (; shape.id; depth++) {
            kish_physics_child children[] = {{shape, {{-1, 0, 0}, UPRIGHT, ONE}}, {shape, {{1, 0, 0}, UPRIGHT, ONE}}};
            def.children = children;
            shape = kish_create_physics_shape(engine, world, &def);
        }
        assert_error(&rig, KISH_ERROR_LIMIT, "compounds may lie 32 deep, and hold 1048576 shapes");
        assert_int_equal(depth, width == 1 ? 33 : 20);
    }
}

static void a_fast_ball_does_not_pass_through_a_flat_ground(void** state) {
    (void)state;
    kish_physics_body_def def = def_of(KISH_PHYSICS_STATIC);
    kish_create_physics_aggregate(engine, world, kish_create_ground(engine, NULL, flat_material(&rig, 1, 1, 1)),
                                  KISH_PHYSICS_BOX, &def);
    kish_physics_body ball = add_ball(0, 4, 0, def_of(KISH_PHYSICS_DYNAMIC));
    kish_set_physics_body_linear_velocity(engine, ball, (kish_vec3){0, -150, 0});
    step(30);
    assert_near(position_of(ball).y, 0.5F, 0.01F);
}

static void bodies_follow_their_nodes(void** state) {
    (void)state;
    kish_physics_body_def def = def_of(KISH_PHYSICS_KINEMATIC);
    def.friction = 5;
    kish_physics_body belt = add_block((kish_vec3){0, -0.5F, 0}, (kish_vec3){20, 1, 4}, def),
                      cube = add_cube(0, 0.5F, 0);
    step(1);
    for (int i = 1; i <= 60; i++, step(1))
        kish_set_position(engine, node_of(belt), (kish_vec3){(float)i / 60, -0.5F, 0});
    assert_near(position_of(cube).x, 0.95F, 0.03F); // it slips until it has the speed
    step(60);
    assert_vec3(state_of(belt).position, 1, -0.5F, 0);

    def = kish_get_physics_body_def(engine, belt);
    def.prestep = KISH_PRESTEP_TELEPORT;
    kish_set_physics_body_def(engine, belt, &def);
    float was = position_of(cube).x;
    for (int i = 1; i <= 30; i++, step(1))
        kish_set_position(engine, node_of(belt), (kish_vec3){(float)i / 10, -0.5F, 0});
    assert_near(position_of(cube).x, was, 0.01F);

    kish_set_position(engine, node_of(cube), (kish_vec3){0, 5, 9});
    kish_set_scaling(engine, node_of(cube), (kish_vec3){2, 2, 2});
    assert_near(probe(0.9F, 9).point.y, 6, 1e-3F);
    kish_node clone = kish_clone_node(engine, node_of(cube));
    kish_set_position(engine, clone, (kish_vec3){0, 3, 0});
    step(120);
    assert_near(kish_get_position(engine, clone).y, 1, 0.01F);
}

static void a_body_below_a_turned_and_mirrored_parent_falls_straight(void** state) {
    (void)state;
    add_floor();
    kish_physics_body parent = add_cube(9, 3, 0);
    kish_node holder = kish_create_transform_node(engine, NULL), node = block_node((kish_vec3){1, 2, 0}, ONE);
    kish_set_transform(engine, holder,
                       &(kish_transform){{-9, 0, 0}, kish_quat_from_euler(0, 1.5707963F, 0), {-2, 2, 2}});
    kish_attach_node(engine, holder, node_of(parent));
    kish_attach_node(engine, node, holder);
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    kish_create_physics_aggregate(engine, world, node, KISH_PHYSICS_BOX, &def);
    kish_mat4 before = kish_get_world_matrix(engine, node);
    for (int i = 0; i < 120; i++) step(1);
    kish_mat4 after = kish_get_world_matrix(engine, node);
    before.m[13] = 1;
    for (int i = 0; i < 16; i++) assert_near(after.m[i], before.m[i], 0.02F);
}

static kish_physics_body add_instances(uint32_t count, float spacing) {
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

static void each_thin_instance_is_a_body(void** state) {
    (void)state;
    add_floor();
    kish_physics_body all = add_instances(3, 2), last = {all.id, 2};
    kish_node node = node_of(all);
    step(90);
    assert_near(kish_get_thin_instance_matrix(engine, node, 1).m[13], 0.5F, 0.01F);
    assert_int_equal(probe(4.4F, 0.4F).body.instance, 2);
    kish_set_physics_body_linear_velocity(engine, last, (kish_vec3){0, 5, 0});
    kish_remove_thin_instance(engine, node, 0);
    assert_vec3(state_of((kish_physics_body){all.id, 0}).linear_velocity, 0, 5, 0);
    state_of(last);
    assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, "there is no instance 2");

    kish_mat4 big = kish_compose_mat4(&(kish_transform){{9, 4, 0}, UPRIGHT, {3, 3, 3}});
    kish_add_thin_instance(engine, node, &big);
    step(120);
    assert_near(kish_get_thin_instance_matrix(engine, node, 2).m[13], 1.5F, 0.01F);
    kish_edit_thin_instance_matrices(engine, node, 2, 1)->rows[0][3] = NAN;
    assert_int_equal(kish_step_physics(engine, world, 1), KISH_ERROR_INVALID_ARGUMENT);
    assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, "instance 2 holds NaN");
    step(1);
}

static void mix(uint64_t* hash, const void* bytes, size_t size) {
    for (size_t i = 0; i < size; i++) *hash = *hash * 1099511628211U ^ ((const uint8_t*)bytes)[i];
}

static void hash_contact(kish_engine* its_engine, const kish_physics_contact* contact, void* hash) {
    (void)its_engine;
    mix(hash, (float[]){(float)contact->body.instance, contact->point.x, contact->impulse}, 3 * sizeof(float));
}

static void equal_input_gives_equal_physics_with_any_number_of_threads(void** state) {
    uint64_t hashes[3] = {0};
    for (int run = 0; run < 3; run++) {
        tear_down_world(state);
        kish_engine_def def = kish_default_engine_def();
        def.worker_count = run * 2;
        open_world(&def);
        add_floor();
        kish_node node = node_of(add_instances(216, 1.1F));
        kish_on_physics_collision(engine, world, hash_contact, &hashes[run]);
        step(70);
        assert_true(hashes[run] != 0);
        mix(&hashes[run], kish_edit_thin_instance_matrices(engine, node, 0, 216), 216 * sizeof(kish_mat3x4));
        assert_true(hashes[run] == hashes[0]);
    }
}

static void frames_of_any_length_show_their_own_moment(void** state) {
    (void)state;
    world = kish_create_physics_world(engine, rig.scene, NULL);
    remove_gravity();
    kish_physics_body cube = add_cube(0, 0, 0);
    kish_remove_from_scene(engine, rig.scene, node_of(cube));
    kish_set_physics_body_linear_velocity(engine, cube, (kish_vec3){1, 0, 0});
    const float LENGTHS[] = {0.007F, 0.007F, 0.007F, 0.04F, 0, 1.0F / 60, 0.001F};
    float time = 0;
    for (int i = 0; i < 7; i++) {
        assert_ok(&rig, kish_render_frame(engine, LENGTHS[i]));
        assert_near(position_of(cube).x, time += LENGTHS[i], 1e-4F);
    }
    long allocations = rig.allocations;
    kish_render_frame(engine, 10);
    assert_true(position_of(cube).x < time + 5.0F / 60);
    assert_int_equal(rig.allocations, allocations);
    kish_destroy_scene(engine, rig.scene);
    kish_step_physics(engine, world, 1);
    assert_error(&rig, KISH_ERROR_INVALID_HANDLE, "physics world");
}

static void far_from_zero_it_is_as_precise(void** state) {
    (void)state;
    const double FAR = 5e8;
    kish_physics_body floor = add_floor(), cube = add_cube(0.123F, 3, 0);
    kish_set_anchor(engine, node_of(floor), (kish_dvec3){FAR, FAR, 0});
    kish_set_anchor(engine, node_of(cube), (kish_dvec3){FAR, FAR, 0});
    kish_set_anchor(engine, rig.camera, (kish_dvec3){FAR, FAR, 0});
    step(20);
    kish_set_anchor(engine, rig.camera,
                    (kish_dvec3){FAR + 1000, FAR, 0}); // the origin follows in the middle of the fall
    step(20);
    assert_near((float)(kish_get_precise_position(engine, node_of(cube)).y - FAR), 3 - G / 2 * 40 * 41 / 3600, 2e-3F);
    step(100);
    kish_dvec3 rest = kish_get_precise_position(engine, node_of(cube));
    assert_near((float)(rest.x - FAR), 0.123F, 5e-3F);
    assert_near((float)(rest.y - FAR), 0.5F, 5e-3F);
    kish_vec3 above = kish_subtract_origin(engine, (kish_dvec3){FAR, FAR + 3, 0});
    assert_near(kish_cast_physics_ray(engine, world, above, kish_add_vec3(above, (kish_vec3){0, -9, 0}), NULL).distance,
                2, 5e-3F);
}

static void a_body_waits_while_the_camera_is_far_away(void** state) {
    (void)state;
    add_floor();
    kish_physics_body cube = add_cube(0.123F, 9, 0);
    step(30);
    float height = position_of(cube).y;
    kish_set_anchor(engine, rig.camera, (kish_dvec3){3e8, 3e8, 0});
    step(100);
    assert_vec3(position_of(cube), 0.123F, height, 0);
    kish_set_anchor(engine, rig.camera, (kish_dvec3){0});
    step(1);
    assert_near(state_of(cube).linear_velocity.y, -G * 31 / 60, 1e-3F);
    step(100);
    assert_near(position_of(cube).y, 0.5F, 0.01F);
}

#define assert_refused(def, field, value, call, words)                                                                 \
    do {                                                                                                               \
        __typeof__(def) bad = def;                                                                                     \
        bad.field = value;                                                                                             \
        call;                                                                                                          \
        assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, words);                                                        \
    } while (0)

static void a_body_takes_the_instances_that_its_node_gets_later(void** state) {
    (void)state;
    kish_node node = node_of(add_floor());
    step(2);
    kish_set_thin_instance_count(engine, node, 2);
    kish_edit_thin_instance_matrices(engine, node, 1, 1)->rows[1][3] = 5;
    assert_near(probe(0, 0).point.y, 5, 0.01F);
}

static void a_refused_def_leaves_the_body_as_it_was(void** state) {
    (void)state;
    kish_physics_body slab = add_block((kish_vec3){0}, (kish_vec3){1e6F, 1, 1e6F}, def_of(KISH_PHYSICS_STATIC));
    assert_refused(kish_get_physics_body_def(engine, slab), motion, KISH_PHYSICS_DYNAMIC,
                   kish_set_physics_body_def(engine, slab, &bad), "too large or too heavy");
    assert_int_equal(kish_get_physics_body_def(engine, slab).motion, KISH_PHYSICS_STATIC);
    kish_set_scaling(engine, node_of(slab), (kish_vec3){1e6F, 2, 1e6F});
    assert_near(probe(0, 0).point.y, 1, 0.01F);
}

static void a_body_that_is_out_of_the_simulation_keeps_its_state(void** state) {
    (void)state;
    kish_physics_body cube = add_cube(3, 4, 5);
    kish_set_scaling(engine, node_of(cube), (kish_vec3){0});
    step(1);
    assert_near(state_of(cube).position.y, 4, 1e-6F);
    assert_false(state_of(cube).is_awake);
}

static void motion_that_overflows_never_reaches_a_node(void** state) {
    (void)state;
    add_floor();
    kish_physics_body bystander = add_cube(9, 2, 0), cube = add_cube(0, 0.5F, 0);
    kish_physics_constraint_def def = kish_default_physics_constraint_def();
    def.type = KISH_CONSTRAINT_LOCK;
    def.a.point = (kish_vec3){1e9F, 2, 1};
    def.b.point = (kish_vec3){1, 2, 3};
    kish_physics_constraint lever = kish_create_physics_constraint(engine, cube, add_cube(0, 3, 0), &def);
    kish_step_physics(engine, world, 10);
    assert_error(&rig, KISH_ERROR_LIMIT, "overflowed");
    kish_destroy_physics_constraint(engine, lever);
    kish_set_position(engine, node_of(cube), (kish_vec3){-9, 2, 0});
    step(90);
    assert_near(position_of(bystander).y, 0.5F, 0.01F);
    assert_true(isfinite(position_of(cube).x));
}

static void bad_input_is_named_and_the_world_goes_on(void** state) {
    (void)state;
    add_floor();
    kish_physics_body cube = add_cube(0, 2, 0);
    kish_physics_def settings = kish_default_physics_def();
    assert_refused(settings, gravity.y, NAN, kish_set_physics_def(engine, world, &bad), "the gravity");
    assert_refused(settings, timestep, 0, kish_set_physics_def(engine, world, &bad), "the timestep");
    kish_physics_body_def def = kish_get_physics_body_def(engine, cube);
    assert_refused(def, mass, -1, kish_set_physics_body_def(engine, cube, &bad), "a mass");
    assert_refused(def, friction, NAN, kish_set_physics_body_def(engine, cube, &bad), "the friction");
    assert_refused(def, locks, 63, kish_set_physics_body_def(engine, cube, &bad), "leave an axis free");
    assert_refused(def, mass, 1, kish_create_physics_body(engine, world, node_of(cube), &bad), "has a body already");
    kish_physics_shape_def shape = kish_default_physics_shape_def();
    assert_refused(shape, size.y, -1, kish_create_physics_shape(engine, world, &bad), "a box's size");
    assert_refused(shape, type, KISH_PHYSICS_COMPOUND, kish_create_physics_shape(engine, world, &bad),
                   "needs children");
    assert_refused(shape, mesh, kish_create_transform_node(engine, NULL),
                   kish_create_physics_shape(engine, world, &bad), "no mesh");
    shape.type = KISH_PHYSICS_CONVEX_HULL;
    shape.point_count = 3;
    assert_refused(shape, points, ((kish_vec3[3]){0}), kish_create_physics_shape(engine, world, &bad),
                   "cannot be made");
    kish_apply_physics_impulse(engine, cube, (kish_vec3){INFINITY, 0, 0}, NULL);
    assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, "the impulse");
    add_block((kish_vec3){0}, (kish_vec3){1e8F, 1e8F, 1e8F}, def_of(KISH_PHYSICS_DYNAMIC));
    assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, "too large or too heavy");
    kish_physics_body speck =
        add_block((kish_vec3){9, 1, 0}, (kish_vec3){2e-4F, 2e-4F, 2e-4F}, def_of(KISH_PHYSICS_DYNAMIC));
    kish_apply_physics_impulse(engine, speck, (kish_vec3){1e9F, 0, 0}, &(kish_vec3){0, 1e9F, 0});
    probe(NAN, 0);
    assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, "the query's place");
    step(90);
    assert_near(position_of(cube).y, 0.5F, 0.01F);

    assert_true(isfinite(position_of(speck).x + state_of(speck).rotation.w));

    kish_destroy_physics_world(engine, world);
    state_of(cube);
    assert_error(&rig, KISH_ERROR_INVALID_HANDLE, "physics body");
    settings.max_bodies = 2;
    world = kish_create_physics_world(engine, (kish_scene){0}, &settings);
    add_floor();
    assert_null(add_instances(2, 2).id);
    assert_error(&rig, KISH_ERROR_LIMIT, "max_bodies is 2");
    for (int i = 0; i < 500; i++) assert_ok(&rig, kish_destroy_node(engine, node_of(add_cube(0, 1, 0))));
}

static void any_allocation_may_fail(void** state) {
    (void)state;
    kish_material material = flat_material(&rig, 1, 1, 1);
    kish_node floor = add_box(&rig, material, (kish_vec3){0}), a = add_box(&rig, material, ONE),
              b = add_box(&rig, material, (kish_vec3){0, 1, 0});
    kish_node walker = kish_create_transform_node(engine, NULL);
    kish_physics_def small = kish_default_physics_def();
    small.max_bodies = 8;
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    def.reports_collisions = true;
    long nth = 0;
    do {
        rig.fail_allocation = rig.allocations + ++nth;
        world = kish_create_physics_world(engine, (kish_scene){0}, &small);
        kish_create_physics_aggregate(engine, world, floor, KISH_PHYSICS_MESH, &def);
        kish_physics_body one = kish_create_physics_aggregate(engine, world, a, KISH_PHYSICS_CONVEX_HULL, &def);
        kish_create_physics_constraint(engine, one,
                                       kish_create_physics_aggregate(engine, world, b, KISH_PHYSICS_BOX, &def), NULL);
        kish_create_character(engine, world, walker, NULL);
        kish_apply_physics_force(engine, one, ONE, NULL);
        kish_step_physics(engine, world, 2);
        kish_destroy_physics_world(engine, world);
        kish_clear_error(engine);
    } while (rig.allocations >= rig.fail_allocation);
    rig.fail_allocation = 0;
    assert_true(nth > 20);
}

static void nothing_but_the_plugin_links_jolt(void** state) {
    (void)state;
    const char* const FILES[] = {PROGRAM_DIR "/tests/test_physics", PROGRAM_DIR "/libkish.so",
                                 PROGRAM_DIR "/libkish-jolt.so"};
    for (int i = 0; i < 3; i++) {
        Outcome needs = run_program(WORDS("readelf", "--dynamic", FILES[i]));
        assert_int_equal(needs.status, 0);
        assert_int_equal(strstr(needs.out, "[libJolt") != NULL, i == 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_body_falls_freely),
        WORLD_TEST(a_ball_bounces_to_the_square_of_its_restitution),
        WORLD_TEST(friction_stops_a_box_where_it_should),
        WORLD_TEST(a_stack_stays_sleeps_and_falls_when_its_floor_goes),
        WORLD_TEST(forces_and_impulses_follow_newton),
        WORLD_TEST(a_centre_of_mass_beyond_the_base_topples_a_box),
        WORLD_TEST(each_shape_has_its_volume_and_rests_on_a_mesh),
        WORLD_TEST(height_fields_and_compounds_are_where_they_should_be),
        WORLD_TEST(compounds_are_limited_in_depth_and_in_shapes),
        WORLD_TEST(a_fast_ball_does_not_pass_through_a_flat_ground),
        WORLD_TEST(bodies_follow_their_nodes),
        WORLD_TEST(a_body_below_a_turned_and_mirrored_parent_falls_straight),
        WORLD_TEST(each_thin_instance_is_a_body),
        WORLD_TEST(equal_input_gives_equal_physics_with_any_number_of_threads),
        WORLD_TEST(frames_of_any_length_show_their_own_moment),
        WORLD_TEST(far_from_zero_it_is_as_precise),
        WORLD_TEST(a_body_waits_while_the_camera_is_far_away),
        WORLD_TEST(bad_input_is_named_and_the_world_goes_on),
        WORLD_TEST(a_body_takes_the_instances_that_its_node_gets_later),
        WORLD_TEST(a_refused_def_leaves_the_body_as_it_was),
        WORLD_TEST(a_body_that_is_out_of_the_simulation_keeps_its_state),
        WORLD_TEST(motion_that_overflows_never_reaches_a_node),
        WORLD_TEST(any_allocation_may_fail),
        FOLDER_TEST(nothing_but_the_plugin_links_jolt),
    };
    return cmocka_run_group_tests(tests, NULL, close_device);
}
