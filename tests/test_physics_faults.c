// What physics refuses, and how a world goes on afterwards.
#include "physics_rig.h"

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

#define assert_refused(def, field, value, call, words)                                                                 \
    do {                                                                                                               \
        __typeof__(def) bad = def;                                                                                     \
        bad.field = value;                                                                                             \
        call;                                                                                                          \
        assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, words);                                                        \
    } while (0)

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

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(compounds_are_limited_in_depth_and_in_shapes),
        WORLD_TEST(bad_input_is_named_and_the_world_goes_on),
        WORLD_TEST(a_refused_def_leaves_the_body_as_it_was),
        WORLD_TEST(a_body_that_is_out_of_the_simulation_keeps_its_state),
        WORLD_TEST(motion_that_overflows_never_reaches_a_node),
        WORLD_TEST(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, close_device);
}
