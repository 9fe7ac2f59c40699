// Clustered lights, falloffs, filters and fog.
#include "random.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>

enum { ORDINARY = 30, CROWD = 3000 };

// A white wall whose face is the plane z = 0.
static kish_material add_wall(Rig* rig) {
    kish_pbr_def def = kish_default_pbr_def();
    def.metallic = 0;
    kish_material material = kish_create_pbr_material(rig->engine, &def);
    kish_set_scaling(rig->engine, add_box(rig, material, (kish_vec3){0, 0, 0.5F}), (kish_vec3){40, 40, 1});
    return material;
}

static kish_node add_ordinary_twin(Rig* rig, const kish_clustered_light* twin) {
    kish_node node = twin->angle > 0 ? kish_create_spot_light(rig->engine, twin->position, twin->direction, twin->angle,
                                                              0, twin->intensity)
                                     : kish_create_point_light(rig->engine, twin->position, twin->intensity);
    kish_light light = kish_get_light(rig->engine, node);
    light.diffuse = twin->color;
    light.range = twin->range;
    light.inner_angle = twin->inner_angle;
    assert_ok(rig, kish_set_light(rig->engine, node, &light));
    assert_ok(rig, kish_set_light_falloff(rig->engine, node, KISH_FALLOFF_GLTF));
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, node));
    return node;
}

// The lights that matter are scattered among thousands of black ones, some around and behind the eye.
static void compare_with_ordinary_lights(Rig* rig, uint64_t seed) {
    static kish_clustered_light lights[CROWD];
    kish_node twins[ORDINARY];
    for (int i = 0; i < CROWD; i++) {
        bool lit = i % (CROWD / ORDINARY) == 0;
        float range = draw_between(&seed, 0.3F, i % 7 ? 1.5F : 8);
        lights[i] = (kish_clustered_light){
            .position = {draw_between(&seed, -3, 3), draw_between(&seed, -3, 3),
                         draw_between(&seed, lit ? -range : -9, -0.1F)},
            .range = range,
            .color = {draw_between(&seed, 0, 1), draw_between(&seed, 0, 1), draw_between(&seed, 0, 1)},
            .intensity = lit ? range * range / 2 : 0,
            .direction = {draw_between(&seed, -1, 1), 0, 1},
            .angle = i % 3 ? 0 : 1.5F,
            .inner_angle = 0.5F,
        };
        if (lit) twins[i / (CROWD / ORDINARY)] = add_ordinary_twin(rig, &lights[i]);
    }
    Picture expected = draw_picture(rig);
    for (int i = 0; i < ORDINARY; i++) kish_destroy_node(rig->engine, twins[i]);
    assert_ok(rig, kish_set_clustered_lights(rig->engine, rig->scene, lights, CROWD));
    Picture actual = draw_picture(rig);
    assert_true(rmse_from_blank(expected) > 10);
    assert_true(rmse_between(actual, expected) < 0.05);
    assert_ok(rig, kish_set_clustered_lights(rig->engine, rig->scene, NULL, 0));
    free(expected.rgba);
    free(actual.rgba);
}

static void clustered_lights_shine_as_ordinary_ones_from_any_camera(void** state) {
    Rig* rig = *state;
    add_wall(rig);
    compare_with_ordinary_lights(rig, 1);
    kish_node grazing = kish_create_free_camera(rig->engine, (kish_vec3){-2, 1, -0.6F}, (kish_vec3){0, 0, 0});
    kish_set_camera(rig->engine, rig->scene, grazing);
    compare_with_ordinary_lights(rig, 2);
    kish_lens lens = kish_get_lens(rig->engine, rig->camera);
    lens.orthographic_height = 6;
    assert_ok(rig, kish_set_lens(rig->engine, rig->camera, lens));
    kish_set_camera(rig->engine, rig->scene, rig->camera);
    compare_with_ordinary_lights(rig, 3);
}

static void clustered_lights_move_without_allocating_and_reach_standard_materials(void** state) {
    Rig* rig = *state;
    kish_standard_def def = kish_default_standard_def();
    def.specular = (kish_color3){0};
    add_box(rig, kish_create_standard_material(rig->engine, &def), (kish_vec3){0, 0, 0.5F});
    kish_clustered_light light = {{0, 0, -2}, 4, {1, 0, 0}, .intensity = 1};
    assert_ok(rig, kish_set_clustered_lights(rig->engine, rig->scene, &light, 1));
    assert_pixel(rig, MIDDLE, MIDDLE, 127, 0, 0);
    long allocations = rig->allocations;
    light.position.z = -50;
    assert_ok(rig, kish_set_clustered_lights(rig->engine, rig->scene, &light, 1));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_int_equal(rig->allocations, allocations);
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
}

static void bad_clustered_lights_are_refused_and_the_old_ones_stay(void** state) {
    Rig* rig = *state;
    add_wall(rig);
    kish_clustered_light lights[2] = {{{0, 0, -1}, 9, {0, 1, 0}, .intensity = 99}};
    assert_ok(rig, kish_set_clustered_lights(rig->engine, rig->scene, lights, 1));
    kish_set_clustered_lights(rig->engine, rig->scene, lights, 2);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "light 1 needs a positive range");
    lights[0].position.x = NAN;
    kish_set_clustered_lights(rig->engine, rig->scene, lights, 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "clustered light");
    kish_set_clustered_lights(rig->engine, rig->scene, NULL, 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NULL");
    kish_set_clustered_lights(rig->engine, rig->scene, lights, 65537);
    assert_error(rig, KISH_ERROR_LIMIT, "65536");
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
}

static void a_lights_own_falloff_wins_over_the_materials(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material wall = add_wall(rig);
    kish_node node = kish_create_point_light(engine, (kish_vec3){0, 0, -2}, 99);
    kish_light light = kish_get_light(engine, node);
    light.range = 1;
    assert_ok(rig, kish_set_light(engine, node, &light));
    kish_add_to_scene(engine, rig->scene, node);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 255);
    assert_ok(rig, kish_set_pbr_light_falloff(engine, wall, KISH_FALLOFF_GLTF));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    assert_ok(rig, kish_set_light_falloff(engine, node, KISH_FALLOFF_PHYSICAL));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 255);
    kish_set_light_falloff(engine, node, (kish_falloff)(KISH_FALLOFF_GLTF + 1));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "falloff");
}

static void fog_follows_each_of_its_three_laws(void** state) {
    Rig* rig = *state;
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0, 0, 0.5F});
    kish_fog_def fog = kish_default_fog_def();
    fog.color = (kish_color3){0, 0, 1};
    fog.start = 4;
    fog.end = 8;
    const double clearness[] = {[KISH_FOG_EXP] = exp(-0.5), [KISH_FOG_EXP2] = exp(-0.25), [KISH_FOG_LINEAR] = 0.75};
    for (int mode = 0; mode < 3; mode++) {
        fog.mode = (kish_fog_mode)mode;
        assert_ok(rig, kish_set_fog(rig->engine, rig->scene, &fog));
        int red = (int)lround(255 * clearness[mode]);
        assert_pixel(rig, MIDDLE, MIDDLE, red, 0, 255 - red);
    }
    fog.end = fog.start;
    kish_set_fog(rig->engine, rig->scene, &fog);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "start before its end");
    assert_ok(rig, kish_set_fog(rig->engine, rig->scene, NULL));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

// The group that moves is in no scene, but what is below it is.
static void a_light_filter_follows_a_change_of_parent(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node shade = kish_create_transform_node(engine, NULL), group = kish_create_transform_node(engine, NULL);
    kish_node light = kish_create_directional_light(engine, (kish_vec3){0, 0, 1}, 1);
    kish_attach_node(engine, add_box(rig, kish_create_standard_material(engine, NULL), (kish_vec3){0}), group);
    kish_add_to_scene(engine, rig->scene, light);
    assert_ok(rig, kish_set_light_filter(engine, light, KISH_LIGHT_EXCLUDE, &shade, 1));
    assert_pixel(rig, 32, 32, 255, 255, 255);
    kish_attach_node(engine, group, shade);
    assert_pixel(rig, 32, 32, 0, 0, 0);
}

static void a_cloned_light_filter_lists_the_copies(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node model = kish_create_transform_node(engine, NULL);
    kish_node light = kish_create_directional_light(engine, (kish_vec3){0, 0, 1}, 1);
    kish_node box = add_box(rig, kish_create_standard_material(engine, NULL), (kish_vec3){0});
    kish_attach_node(engine, light, model);
    kish_attach_node(engine, box, model);
    assert_ok(rig, kish_set_light_filter(engine, light, KISH_LIGHT_INCLUDE_ONLY, &box, 1));
    kish_node lone_light = kish_clone_node(engine, light), copy = kish_clone_node(engine, model);

    kish_add_to_scene(engine, rig->scene, lone_light); // it still lists the original
    assert_pixel(rig, 32, 32, 255, 255, 255);
    kish_destroy_node(engine, model);
    kish_add_to_scene(engine, rig->scene, copy);
    assert_pixel(rig, 32, 32, 255, 255, 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(clustered_lights_shine_as_ordinary_ones_from_any_camera),
        RIG_TEST(clustered_lights_move_without_allocating_and_reach_standard_materials),
        RIG_TEST(bad_clustered_lights_are_refused_and_the_old_ones_stay),
        RIG_TEST(a_lights_own_falloff_wins_over_the_materials),
        RIG_TEST(fog_follows_each_of_its_three_laws),
        RIG_TEST(a_light_filter_follows_a_change_of_parent),
        RIG_TEST(a_cloned_light_filter_lists_the_copies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
