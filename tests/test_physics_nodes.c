// Bodies and their nodes: parents, thin instances, the moment that is shown, and large worlds.
#include "physics_rig.h"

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

static void a_body_takes_the_instances_that_its_node_gets_later(void** state) {
    (void)state;
    kish_node node = node_of(add_floor());
    step(2);
    kish_set_thin_instance_count(engine, node, 2);
    kish_edit_thin_instance_matrices(engine, node, 1, 1)->rows[1][3] = 5;
    assert_near(probe(0, 0).point.y, 5, 0.01F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(bodies_follow_their_nodes),
        WORLD_TEST(a_body_below_a_turned_and_mirrored_parent_falls_straight),
        WORLD_TEST(each_thin_instance_is_a_body),
        WORLD_TEST(frames_of_any_length_show_their_own_moment),
        WORLD_TEST(far_from_zero_it_is_as_precise),
        WORLD_TEST(a_body_waits_while_the_camera_is_far_away),
        WORLD_TEST(a_body_takes_the_instances_that_its_node_gets_later),
    };
    return cmocka_run_group_tests(tests, NULL, close_device);
}
