// The short cuts of a frame, each against the long way round: occluders, kept states and culling on the workers.
#include "support.h"

#include <stdlib.h>

static kish_node add_slab(Rig* rig, kish_material material, float depth, float side) {
    kish_node slab = add_box(rig, material, (kish_vec3){0, 0, depth});
    kish_set_scaling(rig->engine, slab, (kish_vec3){side, side, 0.01F});
    return slab;
}

static void add_blue_walls(Rig* rig) {
    kish_material blue = flat_material(rig, 0, 0, 1);
    for (int i = 4; i > 0; i--) add_slab(rig, blue, (float)i, 40);
}

static bool has_occluders(Rig* rig) {
    return kish_get_stats(rig->engine).occluders > 0;
}

static void assert_same_pixels(Picture a, Picture b) {
    assert_true(rmse_from_blank(a) > 10);
    assert_memory_equal(a.rgba, b.rgba, (size_t)a.width * a.height * 4);
    free(a.rgba);
    free(b.rgba);
}

static void occluders_change_no_pixel_even_among_coplanar_meshes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_add_to_scene(engine, rig->scene, kish_create_point_light(engine, (kish_vec3){1, 2, -3}, 20));
    kish_node group = kish_create_transform_node(engine, NULL);
    kish_add_to_scene(engine, rig->scene, group);
    for (int i = 0; i < 12; i++) {
        kish_pbr_def def = kish_default_pbr_def();
        def.base_color = (kish_color4){(float)(i % 3) / 2, (float)(i % 4) / 3, (float)(i % 2), 1};
        def.metallic = 0;
        int pair = i / 2; // whose two lie in one plane
        kish_node slab = add_slab(rig, kish_create_pbr_material(engine, &def), (float)pair / 2, 3 + (float)i);
        kish_set_rotation(engine, slab, kish_normalize_quat((kish_quat){0, (float)(pair % 3) / 9, 0.1F, 1}));
        kish_attach_node(engine, slab, group);
    }
    // While a stencil is in the scene, nothing is drawn ahead of its turn.
    kish_material marked = flat_material(rig, 1, 1, 1);
    assert_ok(rig, kish_set_material_stencil(engine, marked, (kish_stencil_def[]){kish_default_stencil_def()}));
    kish_node objector = add_box(rig, marked, (kish_vec3){0, 0, -50});

    for (int turn = 0; turn < 6; turn++) {
        kish_set_rotation(engine, group, kish_normalize_quat((kish_quat){(float)turn / 31, (float)turn / 47, 0, 1}));
        kish_set_visible(engine, objector, true);
        Picture plain = draw_picture(rig);
        assert_false(has_occluders(rig));
        kish_set_visible(engine, objector, false);
        Picture occluded = draw_picture(rig);
        assert_true(has_occluders(rig));
        assert_same_pixels(plain, occluded);
    }
}

static void what_lets_light_through_hides_nothing(void** state) {
    Rig* rig = *state;
    add_blue_walls(rig);
    kish_pbr_def def = kish_default_pbr_def();
    def.base_color.a = 0;
    def.alpha_mode = KISH_ALPHA_MASK;
    add_slab(rig, kish_create_pbr_material(rig->engine, &def), 0, 40);
    kish_node fading = add_slab(rig, flat_material(rig, 1, 0, 0), -1, 40);
    assert_pixel(rig, 32, 32, 255, 0, 0);
    assert_true(has_occluders(rig));
    kish_set_mesh_opacity(rig->engine, fading, 0.5F);
    assert_pixel(rig, 32, 32, 128, 0, 127);
    kish_destroy_node(rig->engine, fading);
    assert_pixel(rig, 32, 32, 0, 0, 255);
    assert_true(has_occluders(rig));
}

static void an_occluder_goes_when_its_mesh_shrinks_or_changes_shape(void** state) {
    Rig* rig = *state;
    add_blue_walls(rig);
    kish_material red = flat_material(rig, 1, 0, 0);
    kish_node front = add_slab(rig, red, 0, 40);
    assert_pixel(rig, 2, 2, 255, 0, 0);
    kish_set_scaling(rig->engine, front, (kish_vec3){4, 4, 0.01F});
    assert_pixel(rig, 4, 4, 255, 0, 0);
    kish_set_geometry(rig->engine, front, kish_get_geometry(rig->engine, kish_create_sphere(rig->engine, NULL, red)));
    assert_pixel(rig, 4, 4, 0, 0, 255);
}

static void each_plain_number_of_a_material_is_set_as_a_new_one_would_have_it(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_add_to_scene(engine, rig->scene, kish_create_point_light(engine, (kish_vec3){1, 2, -3}, 20));
    kish_set_environment(engine, rig->scene, kish_create_studio_environment(engine));
    kish_pbr_def def = kish_default_pbr_def();
    def.alpha_mode = KISH_ALPHA_BLEND;
    kish_material edited = kish_create_pbr_material(engine, &def);
    kish_node ball = kish_create_sphere(engine, NULL, edited);
    kish_set_scaling(engine, ball, (kish_vec3){3, 3, 3});
    kish_add_to_scene(engine, rig->scene, ball);
    float* numbers[] = {&def.base_color.r, &def.base_color.a,     &def.metallic,   &def.roughness,
                        &def.reflectance,  &def.direct_intensity, &def.emissive.b, &def.environment_intensity};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        *numbers[i] = 0.3F + (float)i / 20;
        assert_ok(rig, kish_set_pbr_material(engine, edited, &def));
        kish_set_material(engine, ball, edited);
        Picture picture = draw_picture(rig);
        kish_set_material(engine, ball, kish_create_pbr_material(engine, &def));
        assert_same_pixels(picture, draw_picture(rig));
    }
    def.roughness = strtof("nan", NULL);
    kish_set_pbr_material(engine, edited, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NaN");
    assert_float_equal(kish_get_pbr_material(engine, edited).roughness, 0.45F, 1e-6F);
}

static void a_material_that_changed_while_unused_comes_back_changed(void** state) {
    Rig* rig = *state;
    kish_material material = flat_material(rig, 1, 0, 0);
    add_box(rig, flat_material(rig, 0, 0, 1), (kish_vec3){0, 0, 2});
    kish_node box = add_box(rig, material, (kish_vec3){0, 0, 0});
    assert_pixel(rig, 32, 32, 255, 0, 0);
    kish_destroy_node(rig->engine, box);
    kish_standard_def def = kish_get_standard_material(rig->engine, material);
    def.alpha = 0.5F;
    kish_set_standard_material(rig->engine, material, &def);
    add_box(rig, material, (kish_vec3){0, 0, 0});
    assert_pixel(rig, 32, 32, 128, 0, 127);
}

static void the_workers_cull_a_long_list(void** state) {
    Rig* rig = *state;
    enum { COUNT = 20000 };
    kish_node first = add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, 0, 0}), last = first;
    for (int i = 1; i < COUNT; i++) {
        last = kish_clone_node(rig->engine, first);
        kish_set_position(rig->engine, last, (kish_vec3){(float)i * 20, 0, 0});
        kish_add_to_scene(rig->engine, rig->scene, last);
    }
    assert_pixel(rig, 32, 32, 0, 255, 0);
    assert_int_equal(kish_get_stats(rig->engine).meshes_culled, COUNT - 1);
    kish_set_position(rig->engine, last, (kish_vec3){1.5F, 0, 0});
    assert_pixel(rig, 54, 32, 0, 255, 0);
    assert_int_equal(kish_get_stats(rig->engine).meshes_drawn, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(occluders_change_no_pixel_even_among_coplanar_meshes),
        RIG_TEST(what_lets_light_through_hides_nothing),
        RIG_TEST(an_occluder_goes_when_its_mesh_shrinks_or_changes_shape),
        RIG_TEST(each_plain_number_of_a_material_is_set_as_a_new_one_would_have_it),
        RIG_TEST(a_material_that_changed_while_unused_comes_back_changed),
        RIG_TEST(the_workers_cull_a_long_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
