// Anchors and the floating origin: far from zero, numbers and pictures must be what they are near it.
#include "support.h"

#include <kish/large_world.h>
#include <kish/picking.h>
#include <math.h>
#include <stdlib.h>

static const double EARTH = 6378137;
static const kish_dvec3 FAR = {5000000.3, -7000000.7, 3000000.1};

// The distance between a node's place in the view, by the matrices that shaders get, and where it should be.
static float error_in_view(Rig* rig, kish_node node, kish_vec3 expected) {
    kish_mat4 view = kish_get_view_matrix(rig->engine, rig->camera), world = kish_get_world_matrix(rig->engine, node);
    kish_vec3 seen = kish_transform_point(&view, kish_transform_point(&world, (kish_vec3){0}));
    return kish_length_vec3(kish_subtract_vec3(seen, expected));
}

static kish_node add_child(Rig* rig, kish_node parent, kish_vec3 position) {
    kish_node node = kish_create_transform_node(rig->engine, NULL);
    kish_set_position(rig->engine, node, position);
    assert_ok(rig, kish_attach_node(rig->engine, node, parent));
    return node;
}

static void draw(Rig* rig) {
    assert_ok(rig, kish_render_frame(rig->engine, 1 / 60.0F));
}

static void steps_of_a_millimetre_show_at_any_distance(void** state) {
    Rig* rig = *state;
    kish_node thing = add_child(rig, (kish_node){0}, (kish_vec3){0});
    const double distances[] = {EARTH, 3.844e8, 1.496e11};
    for (int i = 0; i < 3; i++) {
        double far = distances[i];
        kish_set_anchor(rig->engine, thing, (kish_dvec3){far, far, -far});
        for (int step = 0; step < 10; step++) {
            kish_set_anchor(rig->engine, rig->camera, (kish_dvec3){far + step * 0.001, far, -far});
            draw(rig);
            assert_true(error_in_view(rig, thing, (kish_vec3){(float)step * -0.001F, 0, 5}) < 5e-5F);
        }
    }
}

static void a_city_holds_still_on_a_turning_planet(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node planet = add_child(rig, (kish_node){0}, (kish_vec3){1.5e9F, 0, 0});
    kish_node city = add_child(rig, planet, (kish_vec3){0}), house = add_child(rig, city, (kish_vec3){1, 2, 3});
    kish_node mast = add_child(rig, planet, (kish_vec3){(float)EARTH, 0, 4}); // it has no anchor
    kish_set_anchor(engine, city, (kish_dvec3){EARTH + 0.123, 0, 0});
    kish_attach_node(engine, rig->camera, planet);
    kish_set_anchor(engine, rig->camera, (kish_dvec3){EARTH, 0, 0});
    for (int step = 0; step < 40; step++) {
        kish_set_rotation(engine, planet, kish_quat_from_axis_angle((kish_vec3){1, 5, 2}, 1 + (float)step * 3e-6F));
        draw(rig);
        assert_true(error_in_view(rig, house, (kish_vec3){1.123F, 2, 8}) < 5e-5F);
        assert_true(error_in_view(rig, mast, (kish_vec3){0, 0, 9}) < 5e-5F);
    }
}

static void a_planet_turns_smoothly_under_a_still_camera(void** state) {
    Rig* rig = *state;
    kish_node planet = add_child(rig, (kish_node){0}, (kish_vec3){0}), city = add_child(rig, planet, (kish_vec3){0});
    kish_set_anchor(rig->engine, city, (kish_dvec3){EARTH, 0, 0});
    kish_set_anchor(rig->engine, rig->camera, (kish_dvec3){EARTH * cos(1), EARTH * sin(1), 0});
    for (int step = 0; step < 10; step++) {
        double way = step * 0.001;
        kish_set_anchor_rotation(rig->engine, planet,
                                 kish_dquat_from_axis_angle((kish_dvec3){0, 0, 1}, 1 + way / EARTH));
        draw(rig);
        assert_true(error_in_view(rig, city, (kish_vec3){(float)(-way * sin(1)), (float)(way * cos(1)), 5}) < 5e-5F);
    }
    assert_double_equal(kish_get_anchor_rotation(rig->engine, planet).z, sin((1 + 0.009 / EARTH) / 2), 1e-14);
}

static void the_origin_follows_only_when_it_must(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    int moves = 0;
    for (int step = 0; step < 100; step++) {
        double before = kish_get_origin(engine).x;
        kish_set_anchor(engine, rig->camera, (kish_dvec3){EARTH + step * 10, 0, 0});
        long allocations = rig->allocations;
        draw(rig);
        assert_true(step < 3 || rig->allocations == allocations);
        moves += kish_get_origin(engine).x != before;
        assert_true(fabs(kish_get_origin(engine).x - EARTH - step * 10) <= 102.4);
    }
    assert_int_in_range(moves, 8, 12);

    kish_origin_def def = kish_default_origin_def();
    def.camera = kish_create_free_camera(engine, (kish_vec3){0, 4096, 0}, (kish_vec3){0});
    assert_ok(rig, kish_set_floating_origin(engine, &def));
    draw(rig);
    assert_vec3(kish_subtract_origin(engine, (kish_dvec3){0}), 0, -4096, 0);
    def.follows = false;
    kish_set_floating_origin(engine, &def);
    kish_set_origin(engine, FAR);
    draw(rig);
    assert_true(kish_add_origin(engine, (kish_vec3){1, 0, 0}).x == FAR.x + 1);
}

static void surfaces_that_are_drawn_in_turn_each_get_the_origin(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    const kish_surface surfaces[] = {rig->surface, kish_create_offscreen(engine, 8, 8)};
    kish_scene other = kish_create_scene(engine, surfaces[1]);
    kish_node camera = kish_create_free_camera(engine, (kish_vec3){0}, (kish_vec3){0, 0, 1});
    kish_set_camera(engine, other, camera);
    kish_set_anchor(engine, rig->camera, (kish_dvec3){-EARTH, 0, 0});
    kish_set_anchor(engine, camera, (kish_dvec3){EARTH, 0, 0});
    for (int i = 0; i < 4; i++) {
        assert_ok(rig, kish_render_surfaces(engine, 0, &surfaces[i % 2], 1));
        assert_double_equal(kish_get_origin(engine).x, (i % 2 ? EARTH : -EARTH), 32);
    }
    kish_destroy_scene(engine, other);
    kish_set_scene_surface(engine, rig->scene, (kish_surface){0}); // as for a scene that only a task draws
    draw(rig);
    assert_double_equal(kish_get_origin(engine).x, -EARTH, 32);
}

static void send_key(Rig* rig, kish_input_type type, uint32_t key) {
    kish_send_input(rig->engine, rig->surface, &(kish_input){type, .key = key});
}

static void controls_move_the_anchor(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_set_anchor(engine, rig->camera, FAR);
    kish_free_control_def slow = kish_default_free_control_def();
    slow.inertia = 0;
    slow.speed = 0.01F;
    kish_listener control = kish_attach_free_control(engine, rig->camera, rig->scene, &slow);
    send_key(rig, KISH_INPUT_KEY_DOWN, KISH_KEY_D);
    draw(rig);
    assert_double_equal(kish_get_precise_position(engine, rig->camera).x - FAR.x, 0.000527, 2e-6);
    assert_vec3(kish_get_position(engine, rig->camera), 0, 0, -5);
    kish_destroy_listener(engine, control);

    kish_attach_control(engine, rig->camera, rig->scene, NULL);
    kish_send_input(engine, rig->surface,
                    &(kish_input){KISH_INPUT_POINTER_MOVE, .dy = 17, .buttons = KISH_BUTTON_RIGHT});
    draw(rig);
    assert_double_equal(kish_get_anchor(engine, rig->camera).y - FAR.y, 0.01, 1e-5);
    assert_vec3(kish_get_orbit(engine, rig->camera).target, 0, 0, 0);
}

static void nodes_keep_their_places_when_moved_or_copied(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node planet = add_child(rig, (kish_node){0}, (kish_vec3){3, 2, 1}),
              ship = add_child(rig, planet, (kish_vec3){0});
    kish_node crate = add_child(rig, ship, (kish_vec3){0.25F, 0, 0});
    kish_set_rotation(engine, planet, kish_quat_from_euler(1, 2, 3));
    kish_set_anchor(engine, ship, FAR);
    assert_true(kish_get_anchor(engine, kish_clone_node(engine, ship)).y == FAR.y);
    kish_dvec3 place = kish_get_precise_position(engine, crate);
    const kish_node parents[] = {planet, {0}, ship};
    for (int i = 0; i < 3; i++) {
        assert_ok(rig, kish_set_parent(engine, crate, parents[i]));
        kish_dvec3 now = kish_get_precise_position(engine, crate);
        assert_true(fabs(now.x - place.x) + fabs(now.y - place.y) + fabs(now.z - place.z) < 1e-7);
    }
}

static void bad_numbers_change_nothing(void** state) {
    Rig* rig = *state;
    kish_set_anchor(rig->engine, rig->camera, (kish_dvec3){(double)NAN, 0, 0});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "the anchor holds NaN");
    kish_set_origin(rig->engine, (kish_dvec3){0, 1e300, 0});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "beyond 1e30");
    kish_set_anchor_rotation(rig->engine, (kish_node){12345}, (kish_dquat){0, 0, 0, 1});
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "node");
    kish_origin_def def = kish_default_origin_def();
    def.reach = -1;
    kish_set_floating_origin(rig->engine, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "reach");
    assert_true(kish_get_anchor(rig->engine, rig->camera).x == 0 && kish_get_origin(rig->engine).y == 0);
}

static void keep_hit(kish_engine* engine, kish_result result, const kish_hit* hit, void* user) {
    assert_int_equal(result, KISH_OK);
    *(kish_dvec3*)user = kish_add_origin(engine, hit->point);
}

static void picks_and_framing_are_exact(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    kish_set_anchor(engine, box, FAR);
    kish_set_anchor(engine, rig->camera, FAR);
    kish_hit hit;
    assert_ok(rig, kish_pick(engine, rig->scene, 32, 32, NULL, &hit));
    assert_double_equal(kish_add_origin(engine, hit.point).z, FAR.z - 0.5, 1e-4);
    assert_ok(rig, kish_cast_ray(engine, rig->scene, kish_create_picking_ray(engine, rig->scene, 32, 32), NULL, &hit));
    assert_double_equal(kish_add_origin(engine, hit.point).z, FAR.z - 0.5, 1e-4);

    kish_dvec3 answer = {0};
    kish_start_picking(engine, rig->scene, 32, 32, NULL, keep_hit, &answer);
    draw(rig);
    kish_set_origin(engine, (kish_dvec3){FAR.x, FAR.y, FAR.z + 50});
    for (int i = 0; i < 100 && answer.z == 0; i++) free(draw_picture(rig).rgba);
    assert_double_equal(answer.z, FAR.z - 0.5, 1e-4);

    kish_node ground = kish_create_background_ground(engine, NULL);
    assert_ok(rig, kish_place_background_ground(engine, ground, kish_get_world_bounds(engine, box)));
    assert_double_equal(kish_get_precise_position(engine, ground).y, FAR.y - 0.5, 1e-4);

    rig->camera = kish_create_default_camera(engine, rig->scene);
    assert_true(error_in_view(rig, box, (kish_vec3){0, 0, 1.5F * sqrtf(3)}) < 1e-4F);
}

static void skins_and_baked_frames_do_not_take_in_the_origin(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node model =
        kish_get_asset_root(engine, kish_load_gltf(engine, SOURCE_DIR "/examples/assets/character.glb", NULL));
    kish_bounds boxes[2][2];
    for (int far = 0; far < 2; far++) {
        if (far) kish_set_anchor(engine, model, FAR);
        if (far) kish_set_origin(engine, FAR);
        kish_node copy = kish_create_baked_instance(engine, kish_bake_animations(engine, model, 4));
        if (far) kish_set_anchor(engine, copy, FAR);
        boxes[far][0] = kish_get_world_bounds(engine, model);
        boxes[far][1] = kish_get_world_bounds(engine, copy);
    }
    for (int i = 0; i < 2; i++) {
        assert_true(boxes[0][i].max.y > 0.5F);
        assert_vec3(boxes[1][i].max, boxes[0][i].max.x, boxes[0][i].max.y, boxes[0][i].max.z);
    }
}

// Cascades, thin instances, clustered lights and a local environment, all below the node that it returns.
static kish_node add_yard(Rig* rig, kish_material* material) {
    kish_engine* engine = rig->engine;
    kish_node yard = kish_create_transform_node(engine, NULL);
    kish_pbr_def shiny = kish_default_pbr_def();
    shiny.metallic = shiny.roughness = 0.3F;
    *material = kish_create_pbr_material(engine, &shiny);
    kish_node floor = add_box(rig, *material, (kish_vec3){0, -1, 0}), posts = add_box(rig, *material, (kish_vec3){0});
    kish_set_scaling(engine, floor, (kish_vec3){8, 1, 8});
    kish_mat4 places[] = {kish_create_identity_mat4(), kish_create_identity_mat4()};
    places[1].m[12] = 1.7F;
    assert_ok(rig, kish_set_thin_instances(engine, posts, places, 2));
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){1, -1, -0.6F}, 2);
    kish_shadow_def coarse = kish_default_shadow_def();
    coarse.map_size = 32;
    coarse.far_plane = 20;
    kish_set_cascaded_shadow(engine, sun, &coarse);
    kish_add_shadow_caster(engine, sun, posts);
    kish_set_receive_shadows(engine, floor, true);
    kish_set_clustered_lights(engine, rig->scene, &(kish_clustered_light){{-1.2F, 0, -1}, 3, {1, 0, 0}, 3}, 1);
    assert_ok(rig, kish_set_clustered_lights_parent(engine, rig->scene, yard));
    kish_set_orbit(engine, rig->camera, (kish_orbit){-1.2F, 1, 6});
    const kish_node parts[] = {floor, posts, sun, rig->camera};
    for (int i = 0; i < 4; i++) kish_attach_node(engine, parts[i], yard);
    kish_add_to_scene(engine, rig->scene, yard);
    return yard;
}

static void set_walls(Rig* rig, kish_material material, kish_environment environment, kish_vec3 center) {
    kish_local_environment_def room = kish_default_local_environment_def();
    room.environment = environment;
    room.walls = (kish_volume){KISH_VOLUME_BOX, center, {9, 9, 9}};
    assert_ok(rig, kish_set_pbr_local_environment(rig->engine, material, &room));
}

static double rmse_from(Rig* rig, Picture expected) {
    Picture picture = draw_picture(rig);
    double rmse = rmse_between(picture, expected);
    free(picture.rgba);
    return rmse;
}

static void pictures_do_not_depend_on_the_place_or_the_origin(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material;
    kish_node yard = add_yard(rig, &material);
    kish_environment studio = kish_create_studio_environment(engine);
    set_walls(rig, material, studio, (kish_vec3){0});
    Picture near = draw_picture(rig);
    assert_true(rmse_from_blank(near) > 20);

    // Along the sun's rays, so that the shadow's texels fall where they did.
    kish_set_anchor(engine, yard, (kish_dvec3){50000, -50000, -30000});
    set_walls(rig, material, studio, (kish_vec3){50000, -50000, -30000});
    assert_true(rmse_from(rig, near) < 0.5);

    kish_set_anchor(engine, yard, FAR);
    set_walls(rig, material, studio, (kish_vec3){(float)FAR.x, (float)FAR.y, (float)FAR.z});
    Picture far = draw_picture(rig);
    kish_dvec3 origin = kish_get_origin(engine);
    kish_set_origin(engine, (kish_dvec3){origin.x + 13, origin.y - 7, origin.z + 29});
    assert_true(rmse_from(rig, far) < 0.2);
    assert_true(kish_get_origin(engine).x == origin.x + 13);
    free(near.rgba);
    free(far.rgba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(steps_of_a_millimetre_show_at_any_distance),
        RIG_TEST(a_city_holds_still_on_a_turning_planet),
        RIG_TEST(a_planet_turns_smoothly_under_a_still_camera),
        RIG_TEST(the_origin_follows_only_when_it_must),
        RIG_TEST(surfaces_that_are_drawn_in_turn_each_get_the_origin),
        RIG_TEST(controls_move_the_anchor),
        RIG_TEST(nodes_keep_their_places_when_moved_or_copied),
        RIG_TEST(bad_numbers_change_nothing),
        RIG_TEST(picks_and_framing_are_exact),
        RIG_TEST(skins_and_baked_frames_do_not_take_in_the_origin),
        RIG_TEST(pictures_do_not_depend_on_the_place_or_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
