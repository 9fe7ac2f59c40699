// What the gallery's `standard-maps` cannot show of the Standard material.
#include "support.h"

#include <math.h>

static kish_texture solid(Rig* rig, float r, float g, float b, float a, kish_color_space color_space) {
    return kish_create_solid_texture(rig->engine, (kish_color4){r, g, b, a}, color_space);
}

static void a_map_has_its_stored_colour_in_either_space(void** state) {
    Rig* rig = *state;
    kish_material material = flat_material(rig, 1, 1, 1);
    add_box(rig, material, (kish_vec3){0});
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    for (kish_color_space space = KISH_COLOR_SPACE_SRGB; space <= KISH_COLOR_SPACE_LINEAR; space++) {
        maps.diffuse.texture = solid(rig, 0.02F, 0.4F, 0.8F, 1, space);
        assert_ok(rig, kish_set_standard_maps(rig->engine, material, &maps));
        assert_ok(rig, kish_release_texture(rig->engine, maps.diffuse.texture));
        assert_pixel(rig, 32, 32, 5, 102, 204);
    }

    // The maps outlive a change of the colours, and new levels allocate nothing.
    kish_standard_def def = kish_get_standard_material(rig->engine, material);
    def.emissive.b = 0;
    maps.diffuse_level = 0.5F;
    long allocations = rig->allocations;
    assert_ok(rig, kish_set_standard_maps(rig->engine, material, &maps));
    assert_ok(rig, kish_set_standard_material(rig->engine, material, &def));
    assert_int_equal(rig->allocations, allocations);
    assert_pixel(rig, 32, 32, 3, 51, 0);
    assert_ok(rig, kish_set_standard_maps(rig->engine, material, NULL));
    assert_pixel(rig, 32, 32, 255, 255, 0);
}

static void a_map_of_one_channel_is_taken_as_it_is_stored(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_target_def target = kish_default_target_def();
    target.format = KISH_FORMAT_R8;
    target.width = target.height = 4;
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    kish_render_task_def task = kish_default_render_task_def();
    task.output.target = maps.diffuse.texture = kish_create_render_target(engine, &target);
    task.scene = kish_create_scene(engine, (kish_surface){0});
    kish_set_camera(engine, task.scene, kish_create_arc_rotate_camera(engine, 0, 1, 1, (kish_vec3){0}));
    kish_set_clear_color(engine, task.scene, (kish_color4){0.4F, 0, 0, 1});
    kish_create_render_task(engine, &task);
    kish_material material = flat_material(rig, 1, 1, 1);
    add_box(rig, material, (kish_vec3){0});
    assert_ok(rig, kish_set_standard_maps(engine, material, &maps));
    assert_pixel(rig, 32, 32, 102, 0, 0);
}

static void a_map_reads_the_second_uvs_of_a_morphed_and_skinned_mesh(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = flat_material(rig, 1, 1, 1);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse =
        (kish_map){kish_create_texture(engine, 2, 1, "\xFF\0\0\xFF\0\xFF\0\xFF", KISH_COLOR_SPACE_LINEAR), .uv_set = 1};
    assert_ok(rig, kish_set_standard_maps(engine, material, &maps));
    kish_geometry_data data = {3, (const float[]){19, -1, 0, 21, -1, 0, 20, 1, 0},
                               .uvs = (const float[]){0.25F, 0, 0.25F, 0, 0.25F, 0},
                               .uvs2 = (const float[]){0.75F, 0, 0.75F, 0, 0.75F, 0}};
    kish_node mesh = kish_create_mesh(engine, kish_create_geometry(engine, &data), material);
    kish_node joint = kish_create_transform_node(engine, NULL);
    kish_set_position(engine, joint, (kish_vec3){-10, 0, 0});
    kish_set_skin(engine, mesh,
                  &(kish_skin_data){1, &joint, NULL, 1, (const uint32_t[3]){0}, (const float[]){1, 1, 1}});
    kish_set_morph_targets(engine, mesh,
                           &(kish_morph_target){.positions = (const float[]){-10, 0, 0, -10, 0, 0, -10, 0, 0}}, 1);
    kish_set_morph_target_weight(engine, mesh, 0, 1);
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, mesh));
    assert_pixel(rig, 32, 32, 0, 255, 0);
}

static void diffuse_alpha_blends_or_cuts_out_in_views_too(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    add_box(rig, flat_material(rig, 0, 0, 1), (kish_vec3){0, 0, 2});
    kish_material material = flat_material(rig, 1, 1, 1);
    kish_node front = add_box(rig, material, (kish_vec3){0});
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse.texture = solid(rig, 1, 0, 0, 0.2F, KISH_COLOR_SPACE_LINEAR);
    maps.diffuse_alpha = KISH_ALPHA_BLEND;
    assert_ok(rig, kish_set_standard_maps(engine, material, &maps));
    assert_pixel(rig, 32, 32, 51, 0, 204);

    maps.diffuse_alpha = KISH_ALPHA_MASK;
    assert_ok(rig, kish_set_standard_maps(engine, material, &maps));
    assert_ok(rig, kish_set_material(engine, front, kish_create_no_color_view(engine, material)));
    assert_pixel(rig, 32, 32, 0, 0, 255);
    maps.alpha_cutoff = 0.1F;
    assert_ok(rig, kish_set_standard_maps(engine, material, &maps));
    assert_pixel(rig, 32, 32, 0, 0, 0);
}

static void a_bump_map_follows_the_tangents(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_standard_def def = kish_default_standard_def();
    def.specular = (kish_color3){0};
    kish_material material = kish_create_standard_material(engine, &def);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.bump.texture = solid(rig, 0.8F, 0.5F, 0.9F, 1, KISH_COLOR_SPACE_LINEAR); // 0.6 along the tangent
    assert_ok(rig, kish_set_standard_maps(engine, material, &maps));
    kish_geometry_data data = {3, (const float[]){-1, -1, 0, 1, -1, 0, 0, 1, 0},
                               (const float[]){0, 0, -1, 0, 0, -1, 0, 0, -1},
                               (const float[]){0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1}};
    kish_add_to_scene(engine, rig->scene, kish_create_mesh(engine, kish_create_geometry(engine, &data), material));
    kish_add_to_scene(engine, rig->scene, kish_create_directional_light(engine, (kish_vec3){0, -1, 0}, 1));
    assert_pixel(rig, 32, 32, 153, 153, 153);
}

static void a_refused_part_changes_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = flat_material(rig, 0.2F, 0, 0);
    add_box(rig, material, (kish_vec3){0});
    kish_standard_reflection_def mirror = kish_default_standard_reflection_def();
    assert_true(kish_set_standard_reflection(engine, material, &mirror));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "either a cube or a texture");
    mirror.texture = solid(rig, 0, 1, 0, 1, KISH_COLOR_SPACE_LINEAR);
    assert_ok(rig, kish_set_standard_reflection(engine, material, &mirror));
    mirror.level = NAN;
    assert_true(kish_set_standard_reflection(engine, material, &mirror));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NaN");
    assert_true(kish_get_standard_reflection(engine, material).level == 1);
    assert_true(kish_set_standard_fresnel(engine, kish_create_pbr_material(engine, NULL), NULL));
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "another kind");
    assert_pixel(rig, 32, 32, 51, 255, 0);
}

static void getters_give_the_maps_and_the_fresnel_terms(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = flat_material(rig, 1, 1, 1);
    add_box(rig, material, (kish_vec3){0});
    kish_standard_maps_def maps = kish_get_standard_maps(engine, material);
    maps.diffuse.texture = solid(rig, 1, 1, 0, 1, KISH_COLOR_SPACE_LINEAR);
    assert_ok(rig, kish_set_standard_maps(engine, material, &maps));
    assert_int_equal(kish_get_standard_maps(engine, material).diffuse.texture.id, maps.diffuse.texture.id);
    kish_standard_fresnel_def fresnel = kish_default_standard_fresnel_def();
    fresnel.emissive.enabled = true;
    fresnel.emissive.center = (kish_color3){0, 1, 1};
    assert_ok(rig, kish_set_standard_fresnel(engine, material, &fresnel));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    fresnel = kish_get_standard_fresnel(engine, material);
    assert_true(fresnel.emissive.enabled && fresnel.emissive.center.b == 1 && !fresnel.diffuse.enabled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_map_has_its_stored_colour_in_either_space),
        RIG_TEST(a_map_of_one_channel_is_taken_as_it_is_stored),
        RIG_TEST(a_map_reads_the_second_uvs_of_a_morphed_and_skinned_mesh),
        RIG_TEST(diffuse_alpha_blends_or_cuts_out_in_views_too),
        RIG_TEST(a_bump_map_follows_the_tangents),
        RIG_TEST(a_refused_part_changes_nothing),
        RIG_TEST(getters_give_the_maps_and_the_fresnel_terms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
