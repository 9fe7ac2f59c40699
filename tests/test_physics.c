// Worlds, bodies and shapes, held to known answers.
#include "physics_rig.h"
#include "program.h"

#include <string.h>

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

static void a_sleeper_is_not_woken_by_what_happens_where_it_once_was(void** state) {
    (void)state;
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    def.starts_asleep = true;
    kish_physics_body sleeper = add_block((kish_vec3){0}, ONE, def);
    kish_set_position(engine, node_of(sleeper), (kish_vec3){20, 0, 0});
    step(0);
    def = def_of(KISH_PHYSICS_STATIC);
    def.is_trigger = true;
    add_block((kish_vec3){0}, ONE, def);
    assert_false(state_of(sleeper).is_awake);
    add_block((kish_vec3){20, 0, 0}, ONE, def);
    assert_true(state_of(sleeper).is_awake);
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

static void a_body_is_found_teleported_and_put_to_sleep(void** state) {
    (void)state;
    kish_node node = block_node((kish_vec3){0, 5, 0}, ONE);
    assert_int_equal(kish_get_physics_body(engine, node).id, 0);
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    def.prestep = KISH_PRESTEP_DISABLED;
    def.shape = kish_create_physics_shape(engine, world, NULL);
    kish_physics_body body = kish_create_physics_body(engine, world, node, &def);
    assert_int_equal(kish_get_physics_body(engine, node).id, body.id);
    assert_ok(&rig, kish_release_physics_shape(engine, def.shape)); // the body keeps it
    kish_release_physics_shape(engine, def.shape);
    assert_error(&rig, KISH_ERROR_INVALID_HANDLE, "already released");

    kish_set_position(engine, node, (kish_vec3){3, 5, 0});
    assert_ok(&rig, kish_teleport_physics_body(engine, body));
    assert_int_equal(probe(3, 0).body.id, body.id);
    assert_ok(&rig, kish_set_physics_body_awake(engine, body, false));
    step(30);
    assert_vec3(position_of(body), 3, 5, 0);
    assert_ok(&rig, kish_set_physics_body_awake(engine, body, true));
    step(30);
    assert_near(position_of(body).y, 5 - G / 8, 0.1F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_body_falls_freely),
        WORLD_TEST(a_ball_bounces_to_the_square_of_its_restitution),
        WORLD_TEST(friction_stops_a_box_where_it_should),
        WORLD_TEST(a_stack_stays_sleeps_and_falls_when_its_floor_goes),
        WORLD_TEST(a_sleeper_is_not_woken_by_what_happens_where_it_once_was),
        WORLD_TEST(forces_and_impulses_follow_newton),
        WORLD_TEST(a_centre_of_mass_beyond_the_base_topples_a_box),
        WORLD_TEST(each_shape_has_its_volume_and_rests_on_a_mesh),
        WORLD_TEST(height_fields_and_compounds_are_where_they_should_be),
        WORLD_TEST(a_fast_ball_does_not_pass_through_a_flat_ground),
        WORLD_TEST(equal_input_gives_equal_physics_with_any_number_of_threads),
        FOLDER_TEST(nothing_but_the_plugin_links_jolt),
        WORLD_TEST(a_body_is_found_teleported_and_put_to_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, close_device);
}
