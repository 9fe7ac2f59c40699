// Filters, events, queries, constraints, characters and the debug view.
#include "physics_rig.h"

#include <stdlib.h>

static const float PI = 3.14159265F;
static const kish_physics_body NOBODY = {0};

typedef struct Heard {
    int counts[3];
    kish_physics_contact first;
} Heard;

static void hear(kish_engine* its_engine, const kish_physics_contact* contact, void* user) {
    (void)its_engine;
    Heard* heard = user;
    if (!heard->first.body.id) heard->first = *contact;
    heard->counts[contact->phase]++;
}

static void filters_choose_what_collides_and_what_rays_hit(void** state) {
    (void)state;
    kish_physics_body_def def = def_of(KISH_PHYSICS_STATIC);
    def.filter.membership = 1;
    add_block((kish_vec3){0, 2.5F, 0}, (kish_vec3){9, 1, 9}, def);
    kish_physics_body floor = add_floor();
    def = def_of(KISH_PHYSICS_DYNAMIC);
    kish_physics_body stopped = add_ball(-2, 5, 0, def);
    def.filter.collides_with = 1U << 31;
    kish_physics_body passing = add_ball(2, 5, 0, def);
    step(120);
    assert_near(position_of(stopped).y, 3.5F, 0.01F);
    assert_near(position_of(passing).y, 0.5F, 0.01F);
    kish_physics_query_def query = kish_default_physics_query_def();
    query.filter.collides_with = 2;
    query.ignored = stopped;
    assert_int_equal(
        kish_cast_physics_ray(engine, world, (kish_vec3){-2, 9, 0}, (kish_vec3){-2, -9, 0}, &query).body.id, floor.id);
}

static void a_collision_starts_outlasts_sleep_and_finishes(void** state) {
    (void)state;
    kish_physics_body floor = add_floor();
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    def.reports_collisions = true;
    def.mass = 2;
    kish_physics_body ball = add_ball(3, 1.75F, 0, def);
    add_cube(0, 1, 0);
    Heard heard = {0};
    kish_on_physics_collision(engine, world, hear, &heard);
    step(200);
    assert_false(state_of(ball).is_awake);
    assert_int_equal(heard.counts[KISH_CONTACT_STARTED], 1);
    assert_int_in_range(heard.counts[KISH_CONTACT_CONTINUED], 10, 100);
    assert_int_equal(heard.counts[KISH_CONTACT_FINISHED], 0);
    assert_true(heard.first.body.id == ball.id && heard.first.other.id == floor.id);
    assert_vec3(heard.first.normal, 0, -1, 0);
    assert_near(heard.first.point.x, 3, 0.01F);
    assert_near(heard.first.impulse, 2 * sqrtf(2 * G * 1.25F), 0.5F);
    kish_apply_physics_impulse(engine, ball, (kish_vec3){0, 20, 0}, NULL);
    step(5);
    assert_int_equal(heard.counts[KISH_CONTACT_FINISHED], 1);
}

static void a_trigger_tells_of_entering_and_leaving(void** state) {
    (void)state;
    add_floor();
    kish_physics_body_def def = def_of(KISH_PHYSICS_STATIC);
    def.is_trigger = true;
    kish_physics_body zone = add_block((kish_vec3){0, 1, 0}, (kish_vec3){6, 2, 6}, def), cube = add_cube(0, 4, 0);
    Heard heard = {0};
    kish_on_physics_trigger(engine, world, hear, &heard);
    step(200);
    assert_true(heard.first.body.id == zone.id && heard.first.other.id == cube.id);
    assert_memory_equal(heard.counts, ((int[]){1, 0, 0}), sizeof heard.counts);
    assert_near(probe(0, 0).point.y, 1, 0.01F);
    kish_node walker = kish_create_transform_node(engine, NULL);
    kish_set_position(engine, walker, (kish_vec3){-5, 0.9F, 2});
    kish_set_character_velocity(engine, kish_create_character(engine, world, walker, NULL), (kish_vec3){5, 0, 0});
    step(120);
    assert_memory_equal(heard.counts, ((int[]){2, 0, 1}), sizeof heard.counts);
    kish_destroy_physics_body(engine, cube);
    step(1);
    assert_memory_equal(heard.counts, ((int[]){2, 0, 2}), sizeof heard.counts);
}

static void end_everything(kish_engine* its_engine, const kish_physics_contact* contact, void* calls) {
    ++*(int*)calls;
    kish_step_physics(its_engine, world, 1);
    assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, "its own callback");
    kish_destroy_node(its_engine, node_of(contact->body));
    kish_destroy_physics_world(its_engine, world);
}

static void count_seconds(kish_engine* its_engine, float seconds, void* total) {
    (void)its_engine;
    *(float*)total += seconds;
}

static void a_callback_may_end_anything(void** state) {
    (void)state;
    add_floor();
    kish_physics_body_def def = def_of(KISH_PHYSICS_DYNAMIC);
    def.reports_collisions = true;
    for (int i = 0; i < 3; i++) add_ball((float)i * 2, 5.4F, 0, def);
    int calls = 0;
    float seconds = 0;
    kish_on_physics_after_step(engine, world, count_seconds, &seconds);
    kish_on_physics_collision(engine, world, end_everything, &calls);
    step(200);
    assert_int_equal(calls, 1);
    assert_near(seconds, 1, 0.03F);
}

static void queries_find_the_nearest(void** state) {
    (void)state;
    kish_physics_body_def def = def_of(KISH_PHYSICS_STATIC);
    kish_physics_body ball = add_ball(0, 0, 0, def);
    kish_physics_hit hit = probe(0.3F, 0);
    assert_true(hit.body.id == ball.id && hit.triangle == -1);
    assert_vec3(hit.normal, 0.6F, 0.8F, 0);
    assert_near(hit.distance, 19.6F, 1e-3F);

    kish_physics_shape_def offset = kish_default_physics_shape_def();
    offset.center = (kish_vec3){-1, 0, 0};
    kish_physics_shape box = kish_create_physics_shape(engine, world, &offset);
    hit = kish_cast_physics_shape(engine, world, box, UPRIGHT, (kish_vec3){6, 0, 0}, (kish_vec3){-6, 0, 0}, NULL);
    assert_near(hit.distance, 4, 2e-3F);
    assert_near(hit.normal.x, 1, 1e-3F);
    hit = kish_find_physics_proximity(engine, world, box, UPRIGHT, (kish_vec3){4, 0, 0}, 5, NULL);
    assert_near(hit.distance, 2, 2e-3F);
    assert_near(hit.point.x, 0.5F, 2e-3F);
    assert_near(hit.query_point.x, 2.5F, 2e-3F);
    assert_null(kish_find_physics_proximity(engine, world, box, UPRIGHT, (kish_vec3){4, 0, 0}, 1.9F, NULL).body.id);

    const float CORNERS[] = {5, 0, 0, 6, 0, 0, 5, 0, 1, 7, 1, 0, 8, 1, 0, 7, 1, 1};
    kish_geometry pair = kish_create_geometry(engine, &(kish_geometry_data){6, CORNERS});
    kish_create_physics_aggregate(engine, world, kish_create_mesh(engine, pair, flat_material(&rig, 1, 1, 1)),
                                  KISH_PHYSICS_MESH, &def);
    assert_int_equal(probe(5.2F, 0.2F).triangle, 0);
    assert_int_equal(probe(7.2F, 0.2F).triangle, 1);
}

static void each_constraint_frees_its_own_axes(void** state) {
    (void)state;
    remove_gravity();
    const char* const FREE[] = {"...xyz", NULL, "...x..", "x..x..", "......", "x.....", "xyzxyz"};
    for (int type = 0; type < 7; type++) {
        for (int axis = 0; FREE[type] && axis < 6; axis++) {
            kish_physics_constraint_def def = kish_default_physics_constraint_def();
            def.type = (kish_physics_constraint_type)type;
            kish_physics_body post = add_block((kish_vec3){0}, ONE, def_of(KISH_PHYSICS_STATIC)),
                              cube = add_cube(0, 0, 0);
            kish_create_physics_constraint(engine, post, cube, &def);
            kish_vec3 way = ((const kish_vec3[]){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})[axis % 3];
            (axis < 3 ? kish_set_physics_body_linear_velocity : kish_set_physics_body_angular_velocity)(engine, cube,
                                                                                                        way);
            step(5);
            kish_physics_body_state after = state_of(cube);
            assert_near(kish_dot_vec3(axis < 3 ? after.linear_velocity : after.angular_velocity, way),
                        FREE[type][axis] != '.', 1e-3F);
            kish_destroy_node(engine, node_of(post));
            kish_destroy_node(engine, node_of(cube));
        }
    }
}

static void a_pendulum_has_its_period_and_a_spring_its_stretch(void** state) {
    (void)state;
    kish_physics_body_def light = def_of(KISH_PHYSICS_DYNAMIC);
    light.mass = 2;
    light.can_sleep = false;
    kish_physics_body bob = add_ball(4 * sinf(0.1F), -4 * cosf(0.1F), 0, light), weight = add_ball(9, -1, 0, light);
    kish_physics_constraint_def def = kish_default_physics_constraint_def();
    def.type = KISH_CONSTRAINT_DISTANCE;
    def.distance = 4;
    kish_physics_constraint rod = kish_create_physics_constraint(engine, NOBODY, bob, &def);
    def.type = KISH_CONSTRAINT_SIX_DOF;
    def.a.point.x = 9;
    def.limits[KISH_AXIS_DISTANCE] = (kish_physics_limit){1, 1, 100, 20};
    kish_create_physics_constraint(engine, NOBODY, weight, &def);
    step(100);
    light = kish_get_physics_body_def(engine, bob);
    light.mass = 5;
    kish_set_physics_body_def(engine, bob, &light); // it keeps its constraint, and its swing
    step((uint32_t)lroundf(60 * 2 * PI * sqrtf(4 / G) * 0.75F) - 100);
    assert_near(position_of(bob).x, 0, 0.02F);
    assert_near(position_of(bob).y, -4, 0.01F);
    assert_near(position_of(weight).y, -1 - 2 * G / 100, 0.01F);
    kish_set_physics_constraint_enabled(engine, rod, false);
    step(60);
    assert_true(position_of(bob).y < -8);
    kish_destroy_physics_body(engine, bob);
    kish_destroy_physics_constraint(engine, rod);
    assert_error(&rig, KISH_ERROR_INVALID_HANDLE, "constraint");
}

static void a_hinge_stops_at_its_limit(void** state) {
    (void)state;
    kish_physics_body flap = add_block((kish_vec3){1, 0, 0}, (kish_vec3){2, 0.2F, 1}, def_of(KISH_PHYSICS_DYNAMIC));
    kish_physics_constraint_def def = kish_default_physics_constraint_def();
    def.type = KISH_CONSTRAINT_HINGE;
    def.a.axis = def.b.axis = (kish_vec3){0, 0, 1};
    def.b.point.x = -0.5F; // in the node's space, which is scaled
    def.limits[KISH_AXIS_ANGULAR_X] = (kish_physics_limit){-PI / 6, 1};
    kish_create_physics_constraint(engine, NOBODY, flap, &def);
    step(120);
    assert_near(position_of(flap).y, -0.5F, 0.01F);
    def.limits[0] = (kish_physics_limit){1, 0};
    kish_create_physics_constraint(engine, NOBODY, flap, &def);
    assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, "a limit's max");
    kish_create_physics_constraint(engine, flap, flap, NULL);
    assert_error(&rig, KISH_ERROR_INVALID_ARGUMENT, "two different bodies");
}

static kish_physics_body add_walker(float x, float y, float z, float speed) {
    kish_node node = kish_create_transform_node(engine, NULL);
    kish_set_position(engine, node, (kish_vec3){x, y + 0.9F, z});
    kish_character_def def = kish_default_character_def();
    def.max_slope = PI / 4;
    def.reports_collisions = true;
    kish_physics_body walker = kish_create_character(engine, world, node, &def);
    kish_set_character_velocity(engine, walker, (kish_vec3){speed, 0, 0});
    return walker;
}

static void a_character_climbs_steps_and_gentle_slopes_only(void** state) {
    (void)state;
    add_floor();
    kish_physics_body_def fixed = def_of(KISH_PHYSICS_STATIC);
    add_block((kish_vec3){12, 0, 0}, (kish_vec3){20, 0.6F, 2}, fixed);
    add_block((kish_vec3){12, 0, 4}, (kish_vec3){20, 1.6F, 2}, fixed);
    for (int i = 1; i <= 2; i++) {
        kish_node ramp = node_of(add_block((kish_vec3){2, 0, 4 + 4 * (float)i}, (kish_vec3){30, 0.01F, 2}, fixed));
        kish_set_rotation(engine, ramp, kish_quat_from_euler(0, 0, PI / 6 * (float)i));
    }
    kish_physics_body walkers[4];
    for (int i = 0; i < 4; i++) walkers[i] = add_walker(0, 0, 4 * (float)i, 2);
    step(180);
    assert_near(position_of(walkers[0]).x, 6, 0.25F);
    assert_near(position_of(walkers[0]).y, 1.2F, 0.005F);
    assert_near(position_of(walkers[1]).x, 1.7F, 0.005F);
    assert_true(position_of(walkers[2]).y > 2.4F);
    assert_near(position_of(walkers[3]).y, 0.9F, 0.05F);
    assert_near(kish_get_character_state(engine, walkers[2]).ground_normal.x, -0.5F, 1e-3F);

    kish_set_character_velocity(engine, walkers[2], (kish_vec3){0});
    step(10);
    float stood = position_of(walkers[2]).x;
    step(120);
    assert_near(position_of(walkers[2]).x, stood, 0.005F);
    kish_set_position(engine, node_of(walkers[3]), (kish_vec3){5, 6.9F, 12});
    step(30);
    assert_int_equal(kish_get_character_state(engine, walkers[3]).support, KISH_CHARACTER_SLIDING);
}

static void a_character_rides_jumps_crouches_and_pushes(void** state) {
    (void)state;
    add_floor();
    kish_physics_body lift = add_block((kish_vec3){0, 0.5F, 9}, (kish_vec3){3, 1, 3}, def_of(KISH_PHYSICS_KINEMATIC));
    kish_physics_body_def light = def_of(KISH_PHYSICS_DYNAMIC);
    light.mass = 10;
    kish_physics_body crate = add_block((kish_vec3){2, 0.5F, 4}, ONE, light);
    kish_physics_body rider = add_walker(0, 1, 9, 0), jumper = add_walker(0, 0, 0, 0);
    add_walker(0, 0, 4, 2);
    Heard heard = {0};
    kish_on_physics_collision(engine, world, hear, &heard);
    step(1);
    assert_int_equal(heard.counts[KISH_CONTACT_STARTED], 3);
    kish_jump_character(engine, jumper, 5);
    float highest = 0;
    for (int i = 1; i <= 120; i++, step(1)) {
        kish_set_position(engine, node_of(lift),
                          (kish_vec3){(float)i / 30, 0.5F + (float)(i < 90 ? i : 180 - i) / 30, 9});
        highest = fmaxf(highest, position_of(jumper).y - 0.9F);
    }
    assert_near(highest, 25 / (2 * G), 0.05F);
    assert_near(position_of(rider).x, 4, 0.1F);
    assert_near(position_of(rider).y, 3.9F, 0.04F);
    assert_int_equal(kish_get_character_state(engine, rider).ground.id, lift.id);
    assert_true(position_of(crate).x > 4);

    kish_character_def def = kish_default_character_def();
    def.height = 1;
    assert_ok(&rig, kish_set_character_def(engine, jumper, &def));
    assert_near(probe(0, 0).point.y, 1, 0.01F);
    add_block((kish_vec3){-2, 1, 0}, (kish_vec3){1, 2, 9}, def_of(KISH_PHYSICS_STATIC));
    kish_move_character(engine, jumper, (kish_vec3){-3, 0, -1});
    assert_near(position_of(jumper).x, -1.2F, 0.01F);
    assert_near(position_of(jumper).z, -1, 0.01F);
    kish_jump_character(engine, crate, 1);
    assert_error(&rig, KISH_ERROR_INVALID_HANDLE, "no character");
}

static void the_viewer_outlines_each_body(void** state) {
    (void)state;
    kish_physics_body slab = add_block((kish_vec3){1, 0, 0}, (kish_vec3){1, 2, 3}, def_of(KISH_PHYSICS_DYNAMIC));
    kish_node wall = add_box(&rig, flat_material(&rig, 0, 0, 0), (kish_vec3){0, 0, -4}); // it fills the view
    kish_listener viewer = kish_create_physics_viewer(engine, world, rig.scene, (kish_color4){1, 1, 1, 1});
    Picture picture = draw_picture(&rig);
    assert_true(rmse_from_blank(picture) > 10);
    free(picture.rgba);
    kish_destroy_node(engine, wall);
    kish_remove_from_scene(engine, rig.scene, node_of(slab));
    kish_render_frame(engine, 0);
    assert_vec3(kish_get_scene_bounds(engine, rig.scene).min, 0.5F, -1, -1.5F);
    kish_physics_constraint_def def = kish_default_physics_constraint_def();
    def.a.point.x = 2;
    kish_create_physics_constraint(engine, slab, NOBODY, &def);
    kish_render_frame(engine, 0);
    assert_vec3(kish_get_scene_bounds(engine, rig.scene).max, 3.6F, 1, 1.5F);
    kish_destroy_listener(engine, viewer);
    assert_true(kish_get_scene_bounds(engine, rig.scene).min.x == INFINITY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(filters_choose_what_collides_and_what_rays_hit),
        WORLD_TEST(a_collision_starts_outlasts_sleep_and_finishes),
        WORLD_TEST(a_trigger_tells_of_entering_and_leaving),
        WORLD_TEST(a_callback_may_end_anything),
        WORLD_TEST(queries_find_the_nearest),
        WORLD_TEST(each_constraint_frees_its_own_axes),
        WORLD_TEST(a_pendulum_has_its_period_and_a_spring_its_stretch),
        WORLD_TEST(a_hinge_stops_at_its_limit),
        WORLD_TEST(a_character_climbs_steps_and_gentle_slopes_only),
        WORLD_TEST(a_character_rides_jumps_crouches_and_pushes),
        WORLD_TEST(the_viewer_outlines_each_body),
    };
    return cmocka_run_group_tests(tests, NULL, close_device);
}
