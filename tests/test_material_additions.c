// Plug-ins, stencil and a mesh's opacity, which work with any kind of material.
#include "shader_rig.h"

#include <math.h>

static kish_shader finisher(Rig* rig, const char* wgsl) {
    return make_shader(rig, (kish_shader_source){wgsl, UNIFORMS({"amount", .value = {0.5F}})});
}

static void plugins_run_by_priority_and_keep_their_values(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = flat_material(rig, 0.2F, 0, 0);
    add_box(rig, material, (kish_vec3){0});
    kish_shader adds =
        finisher(rig, "fn help() -> f32 { return amount; } fn finish(c: vec4f) -> vec4f { return c + help(); }");
    kish_shader scales =
        finisher(rig, "fn help() -> f32 { return amount; } fn finish(c: vec4f) -> vec4f { return c * help(); }");
    assert_ok(rig, kish_set_material_plugin(engine, material, adds, NULL));
    assert_ok(rig, kish_set_material_plugin(engine, material, scales, NULL));
    assert_ok(rig, kish_set_shader_float(engine, material, "amount", 0.4F));
    assert_pixel(rig, MIDDLE, MIDDLE, 61, 41, 41);

    kish_plugin_def def = kish_default_plugin_def();
    def.priority = 100;
    assert_ok(rig, kish_set_material_plugin(engine, material, scales, &def));
    assert_pixel(rig, MIDDLE, MIDDLE, 122, 102, 102);
    def.enabled = false;
    assert_ok(rig, kish_set_material_plugin(engine, material, scales, &def));
    kish_standard_def standard = kish_get_standard_material(engine, material);
    standard.emissive.r = 0.6F;
    assert_ok(rig, kish_set_standard_material(engine, material, &standard));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 102, 102);
    assert_ok(rig, kish_remove_material_plugin(engine, material, adds));
    assert_pixel(rig, MIDDLE, MIDDLE, 153, 0, 0);

    kish_set_material_plugin(engine, material, finisher(rig, FRAGMENT("return vec4f();")), NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "which a plug-in cannot");
    kish_set_material_plugin(engine, kish_create_no_color_view(engine, material), adds, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "follows its source");
}

static void one_plugin_serves_pbr_and_standard(void** state) {
    Rig* rig = *state;
    kish_shader glow =
        finisher(rig, "fn surface(s: Surface) -> Surface { var t = s; t.emissive = vec3f(1, 0, 0); return t; }"
                      "fn lit(rgb: vec3f) -> vec3f { return rgb.grb * amount; }");
    kish_material pbr = kish_create_pbr_material(rig->engine, NULL), standard = flat_material(rig, 0, 0, 1);
    assert_ok(rig, kish_set_material_plugin(rig->engine, pbr, glow, NULL));
    assert_ok(rig, kish_set_material_plugin(rig->engine, standard, glow, NULL));
    add_box(rig, pbr, (kish_vec3){-1, 0, 0});
    add_box(rig, standard, (kish_vec3){1, 0, 0});
    assert_pixel(rig, 16, MIDDLE, 0, 186, 0); // in linear light
    assert_pixel(rig, 48, MIDDLE, 0, 128, 0);
}

static void too_many_varyings_are_refused_at_once(void** state) {
    Rig* rig = *state;
    static const kish_shader_varying VARYINGS[] = {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}, {"f"}, {"g"}, {"h"}, {"i"}};
    kish_material material = flat_material(rig, 1, 0, 0);
    add_box(rig, material, (kish_vec3){0});
    kish_set_material_plugin(rig->engine, material, make_shader(rig, (kish_shader_source){"", .varyings = VARYINGS, 9}),
                             NULL);
    assert_error(rig, KISH_ERROR_LIMIT, "would need 13 varyings");
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

static void a_stencil_marks_first_and_costs_nothing_until_used(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material wall = flat_material(rig, 0, 1, 0);
    kish_set_scaling(engine, add_box(rig, wall, (kish_vec3){0}), (kish_vec3){3, 3, 1});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);

    // The marker is behind the wall, and was made later.
    kish_material marker = flat_material(rig, 1, 0, 0);
    add_box(rig, marker, (kish_vec3){0, 0, 2});
    kish_stencil_def marks = kish_default_stencil_def(), tests = marks;
    marks.on_pass = KISH_STENCIL_INVERT;
    marks.write_mask = 2;
    tests.test = KISH_STENCIL_IF_UNMARKED;
    assert_ok(rig, kish_set_material_stencil(engine, wall, &tests));
    assert_ok(rig, kish_set_material_stencil(engine, marker, &marks));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_pixel(rig, 48, MIDDLE, 0, 255, 0);

    tests.test = KISH_STENCIL_IF_MARKED;
    assert_ok(rig, kish_set_material_stencil(engine, wall, &tests));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    assert_pixel(rig, 48, MIDDLE, 0, 0, 0);
    tests.read_mask = 1;
    assert_ok(rig, kish_set_material_stencil(engine, wall, &tests));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);

    tests.on_fail = (kish_stencil_change)99; // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
    kish_set_material_stencil(engine, wall, &tests);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "out of range");
    assert_int_equal(kish_get_material_stencil(engine, wall).read_mask, 1);
    assert_ok(rig, kish_set_material_stencil(engine, wall, NULL));
    assert_pixel(rig, 48, MIDDLE, 0, 255, 0);
}

static void a_faded_mesh_blends_and_leaves_the_others_batched(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node boxes[3] = {add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){-1.2F, 0, 0})};
    for (int i = 1; i < 3; i++) {
        boxes[i] = kish_clone_node(engine, boxes[0]);
        kish_set_position(engine, boxes[i], (kish_vec3){1.2F * (float)(i - 1), 0, 0});
        kish_add_to_scene(engine, rig->scene, boxes[i]);
    }
    assert_ok(rig, kish_set_mesh_opacity(engine, boxes[1], 0.5F));
    assert_pixel(rig, MIDDLE, MIDDLE, 128, 0, 0);
    assert_pixel(rig, 52, MIDDLE, 255, 0, 0);
    assert_int_equal(kish_get_stats(engine).draws, 2);
    assert_ok(rig, kish_set_mesh_opacity(engine, boxes[1], 0.25F));
    assert_pixel(rig, MIDDLE, MIDDLE, 64, 0, 0);

    kish_node clone = kish_clone_node(engine, boxes[1]);
    assert_float_equal(kish_get_mesh_opacity(engine, clone), 0.25F, 0);
    kish_destroy_node(engine, clone);
    assert_float_equal(kish_get_mesh_opacity(engine, kish_clone_node(engine, boxes[0])), 1, 0);

    kish_set_mesh_opacity(engine, boxes[1], NAN);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "from 0 to 1");
    assert_ok(rig, kish_set_mesh_opacity(engine, boxes[1], 0));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    assert_int_equal(kish_get_stats(engine).meshes_drawn, 2);
    assert_ok(rig, kish_set_mesh_opacity(engine, boxes[1], 1));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_int_equal(kish_get_stats(engine).draws, 1);
}

static void opacity_reaches_a_subtree_and_suits_each_blend_mode(void** state) {
    Rig* rig = *state;
    kish_set_clear_color(rig->engine, rig->scene, (kish_color4){0.4F, 0.4F, 0.4F, 1});
    kish_color4 tint = {0.5F, 0, 0, 0.5F};
    kish_node left =
        add_box(rig, tinted_material(rig, tint, (kish_render_state){KISH_BLEND_PREMULTIPLIED}), (kish_vec3){-1, 0, 0});
    kish_node right =
        add_box(rig, tinted_material(rig, tint, (kish_render_state){KISH_BLEND_MULTIPLY}), (kish_vec3){2, 0, 0});
    assert_ok(rig, kish_attach_node(rig->engine, right, left));
    assert_ok(rig, kish_set_mesh_opacity(rig->engine, left, 0.5F));
    assert_pixel(rig, 16, MIDDLE, 140, 77, 77);
    assert_pixel(rig, 48, MIDDLE, 77, 51, 51);
}

static void a_grid_refuses_a_zero_ratio_and_takes_an_opacity_map(void** state) {
    Rig* rig = *state;
    kish_grid_def def = kish_default_grid_def();
    def.ratio = 0;
    assert_int_equal(kish_create_grid_material(rig->engine, &def).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "must be above 0");
    def.ratio = 1;
    def.main_color = (kish_color3){1, 0, 0};
    def.opacity_map.texture =
        kish_create_solid_texture(rig->engine, (kish_color4){0, 0, 0, 0.6F}, KISH_COLOR_SPACE_LINEAR);
    kish_geometry_data data = {3, (float[]){-1, -1, 0, 3, -1, 0, -1, 3, 0}}; // it has no normals
    def.double_sided = true;
    kish_material grid = kish_create_grid_material(rig->engine, &def);
    kish_add_to_scene(rig->engine, rig->scene,
                      kish_create_mesh(rig->engine, kish_create_geometry(rig->engine, &data), grid));
    assert_pixel(rig, MIDDLE + 7, MIDDLE + 7, 153, 0, 0);

    def = kish_get_grid_material(rig->engine, grid); // with its map
    def.main_color = (kish_color3){0, 1, 0};
    assert_ok(rig, kish_set_grid_material(rig->engine, grid, &def));
    assert_pixel(rig, MIDDLE + 7, MIDDLE + 7, 0, 153, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(plugins_run_by_priority_and_keep_their_values),
        RIG_TEST(one_plugin_serves_pbr_and_standard),
        RIG_TEST(too_many_varyings_are_refused_at_once),
        RIG_TEST(a_stencil_marks_first_and_costs_nothing_until_used),
        RIG_TEST(a_faded_mesh_blends_and_leaves_the_others_batched),
        RIG_TEST(opacity_reaches_a_subtree_and_suits_each_blend_mode),
        RIG_TEST(a_grid_refuses_a_zero_ratio_and_takes_an_opacity_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
