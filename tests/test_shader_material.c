// Materials from a user's shader: their values, textures and render state.
#include "shader_rig.h"

#include <math.h>
#include <stdlib.h>

static const kish_render_state PLAIN = {0};

static void every_type_of_uniform_and_define_arrives_exactly(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    static const kish_shader_define DEFINES[] = {
        {"TENTH", KISH_SHADER_F32, -0.1},      {"HUGE", KISH_SHADER_F32, 3e30},       {"NOUGHT", KISH_SHADER_F32, 0},
        {"LEAST", KISH_SHADER_I32, INT32_MIN}, {"MOST", KISH_SHADER_U32, UINT32_MAX}, {"ON", KISH_SHADER_BOOL, 1}};
    const char* wgsl = FRAGMENT(
        "let defines = TENTH == -.1f && HUGE == 3e30f && NOUGHT == 0 && LEAST + 1 == -0x7fffffff && MOST == 0xffffffff "
        "&& ON;"
        "let first = all(pair == vec2f(1, 2)) && turn[2][2] == 1 && turn[2][1] == 0 && below == -7 && !flag && "
        "rows[999].y == 5;"
        "let later = turn[3][0] == 13 && bits == 0x80000001 && flag && rows[counts[1]].z == 6 && rows[2].z == 0;"
        "return vec4f(f32(defines), f32(first), f32(later), 1);");
    kish_shader_source source = {wgsl, .defines = DEFINES, 6,
                                 UNIFORMS({"pair", KISH_SHADER_VEC2, {1, 2}}, {"turn", KISH_SHADER_MAT4},
                                          {"below", KISH_SHADER_I32, {-7}}, {"bits", KISH_SHADER_U32},
                                          {"flag", KISH_SHADER_BOOL}, {"rows", KISH_SHADER_VEC3, {0, 5}, 1000},
                                          {"counts", KISH_SHADER_I32, .length = 2})};
    kish_material material = make_material(rig, source, PLAIN);
    add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 0);

    kish_mat4 turn = {{[12] = 13}};
    assert_ok(rig, kish_set_shader_floats(engine, material, "turn", turn.m, 16));
    assert_ok(rig, kish_set_shader_integer(engine, material, "bits", INT32_MIN + 1));
    assert_ok(rig, kish_set_shader_integer(engine, material, "flag", 1));
    assert_ok(rig, kish_set_shader_floats(engine, material, "rows", (float[]){1, 2, 3, 4, 5, 6}, 6));
    assert_ok(rig, kish_set_shader_integers(engine, material, "counts", (int32_t[]){0, 1}, 2));
    kish_set_shader_float(engine, material, "nope", 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no uniform \"nope\"");
    kish_set_shader_float(engine, material, "bits", 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "bits has the type u32");
    kish_set_shader_floats(engine, material, "pair", turn.m, 4);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "4 numbers do not fit");
    kish_set_shader_floats(engine, material, "rows", (float[]){0, 0, 0, 0, 0, NAN}, 6);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "rows holds NaN");
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 255);
}

static void materials_of_one_shader_are_one_draw_and_new_values_cost_no_allocation(void** state) {
    Rig* rig = *state;
    kish_material red = tinted_material(rig, (kish_color4){1, 0, 0, 1}, PLAIN);
    kish_node right = kish_clone_node(rig->engine, add_box(rig, red, (kish_vec3){-1, 0, 0}));
    kish_set_position(rig->engine, right, (kish_vec3){1, 0, 0});
    kish_set_material(rig->engine, right, tinted_material(rig, (kish_color4){0, 1, 0, 1}, PLAIN));
    kish_add_to_scene(rig->engine, rig->scene, right);
    assert_pixel(rig, 48, MIDDLE, 0, 255, 0);
    assert_int_equal(kish_get_stats(rig->engine).draws, 1);

    long allocations = rig->allocations;
    assert_ok(rig, kish_set_shader_floats(rig->engine, red, "tint", (float[]){0, 0, 1, 1}, 4));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_int_equal(rig->allocations, allocations);
    assert_int_equal(kish_get_stats(rig->engine).gpu_objects_created, 0);
    assert_pixel(rig, 16, MIDDLE, 0, 0, 255);
}

static void new_values_do_not_upload_the_materials_around_them(void** state) {
    enum { COUNT = 2000 };
    Rig* rig = *state;
    kish_shader shader = make_shader(
        rig, (kish_shader_source){"fn finish(lit: vec4f) -> vec4f { return lit * gain; }", UNIFORMS({"gain"})});
    kish_material materials[COUNT];
    for (int i = 0; i < COUNT; i++) {
        materials[i] = kish_create_pbr_material(rig->engine, NULL);
        assert_ok(rig, kish_set_material_plugin(rig->engine, materials[i], shader, NULL));
    }
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    uint64_t everything = kish_get_stats(rig->engine).bytes_uploaded;
    for (int i = 0; i < COUNT; i++) assert_ok(rig, kish_set_shader_float(rig->engine, materials[i], "gain", 1));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_uint_in_range(kish_get_stats(rig->engine).bytes_uploaded, COUNT * 16, everything / 3);
}

static void textures_start_white_and_outlive_a_change_of_shader(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_shader_source source = {
        FRAGMENT("if gain > 0 { return textureSample(image, image_sampler, uv0) * gain *"
                 "textureSample(sky, sky_sampler, normal); } return vec4f();"),
        UNIFORMS({"gain", .value = {1}}, {"image", KISH_SHADER_TEXTURE_2D}, {"sky", KISH_SHADER_TEXTURE_CUBE})};
    kish_material material = make_material(rig, source, PLAIN);
    add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 255);

    kish_texture yellow = kish_create_solid_texture(engine, (kish_color4){1, 1, 0, 1}, KISH_COLOR_SPACE_LINEAR);
    uint32_t faces[6] = {[5] = 0xFFFFFF00};
    assert_ok(rig, kish_set_shader_texture(engine, material, "image", yellow, NULL));
    assert_ok(rig, kish_set_shader_cube_texture(engine, material, "sky", kish_create_cube_texture(engine, 1, faces),
                                                &(kish_sampler){.mag_filter = KISH_FILTER_NEAREST}));
    kish_set_shader_texture(engine, material, "sky", yellow, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "sky has the type texture_cube");
    kish_release_texture(engine, yellow);
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);

    kish_set_shader_float(engine, material, "gain", 0.5F);
    kish_shader_material_def def = kish_get_shader_material(engine, material);
    assert_ok(rig, kish_release_shader(engine, def.shader));
    def.shader = make_shader(rig, (kish_shader_source){FRAGMENT("return textureLoad(image, vec2i(), 0) * gain;"),
                                                       UNIFORMS({"image", KISH_SHADER_TEXTURE_2D}, {"gain"})});
    assert_ok(rig, kish_set_shader_material(engine, material, &def));
    assert_pixel(rig, MIDDLE, MIDDLE, 128, 128, 0);

    def.shader = make_shader(rig, (kish_shader_source){"fn vertex() {}"});
    kish_set_shader_material(engine, material, &def);
    assert_error(rig, KISH_ERROR_SHADER, "must define fn fragment");
    assert_pixel(rig, MIDDLE, MIDDLE, 128, 128, 0);
}

static void vertices_move_and_carry_varyings_and_such_meshes_are_not_culled(void** state) {
    Rig* rig = *state;
    static const kish_shader_varying VARYINGS[] = {{"origin", KISH_SHADER_VEC3}, {"which", KISH_SHADER_U32}};
    const char* wgsl =
        "fn vertex() { origin = world_matrix[3].xyz; which = instance_index; position.x -= 50; }"
        "fn world_vertex() { position.x -= 50; }"
        "fn clip_vertex(clip: vec4f) -> vec4f {"
        "    return projection_matrix * view_matrix * vec4f(position, 1) - vec4f(0, clip.w / 2, 0, 0); }" FRAGMENT(
            "return vec4f(origin.x / 202, color.g * f32(which), floor(pixel.y) / screen_size.y, 1);");
    kish_material material = make_material(rig, (kish_shader_source){wgsl, .varyings = VARYINGS, 2}, PLAIN);
    kish_node box = add_box(rig, material, (kish_vec3){100, 0, 0});
    kish_mat4 places[] = {kish_create_identity_mat4(), kish_create_identity_mat4()};
    places[0].m[12] = -1;
    places[1].m[12] = 1;
    assert_ok(rig, kish_set_thin_instances(rig->engine, box, places, 2));
    assert_ok(rig, kish_set_thin_instance_colors(rig->engine, box, 1, 1, &(kish_color4){0, 0.25F, 0, 1}));
    assert_pixel(rig, 48, 48, 128, 64, 191);
    assert_pixel(rig, 16, 48, 125, 0, 191);

    kish_shader_material_def def = kish_get_shader_material(rig->engine, material);
    def.stays_in_bounds = true;
    assert_ok(rig, kish_set_shader_material(rig->engine, material, &def));
    assert_pixel(rig, 48, 48, 0, 0, 0);
}

static void restate(Rig* rig, kish_material material, kish_render_state state) {
    kish_shader_material_def def = kish_get_shader_material(rig->engine, material);
    def.state = state;
    assert_ok(rig, kish_set_shader_material(rig->engine, material, &def));
}

static void blending_depth_and_culling_follow_the_state(void** state) {
    Rig* rig = *state;
    add_box(rig, tinted_material(rig, (kish_color4){0.4F, 0.4F, 0.4F, 1}, PLAIN), (kish_vec3){0});
    kish_material material =
        tinted_material(rig, (kish_color4){0.5F, 0, 1, 0.5F}, (kish_render_state){KISH_BLEND_ALPHA});
    kish_node box = add_box(rig, material, (kish_vec3){0, 0, -0.5F});
    assert_pixel(rig, MIDDLE, MIDDLE, 115, 51, 178);
    restate(rig, material, (kish_render_state){KISH_BLEND_PREMULTIPLIED});
    assert_pixel(rig, MIDDLE, MIDDLE, 178, 51, 255);
    restate(rig, material, (kish_render_state){KISH_BLEND_ADDITIVE});
    assert_pixel(rig, MIDDLE, MIDDLE, 166, 102, 230);
    // Its back face is inside the other box.
    restate(rig, material, (kish_render_state){KISH_BLEND_MULTIPLY, KISH_CULL_FRONT, KISH_DEPTH_FARTHER});
    assert_pixel(rig, MIDDLE, MIDDLE, 51, 0, 102);
    restate(rig, material, (kish_render_state){.keeps_color = true});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    restate(rig, material, (kish_render_state){.keeps_color = true, .depth_write = KISH_DEPTH_WRITE_NEVER});
    assert_pixel(rig, MIDDLE, MIDDLE, 102, 102, 102);

    kish_set_position(rig->engine, box, (kish_vec3){0});
    restate(rig, material, (kish_render_state){KISH_BLEND_ALPHA, .depth_bias = -100});
    assert_pixel(rig, MIDDLE, MIDDLE, 102, 102, 102);

    kish_shader_material_def def = kish_get_shader_material(rig->engine, material);
    def.state.depth_test = (kish_depth_test)99; // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
    kish_set_shader_material(rig->engine, material, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "depth_test is out of range");
}

static void the_light_hook_sees_each_light_and_fog_is_optional(void** state) {
    Rig* rig = *state;
    const char* wgsl = "var<private> sum: vec3f;"
                       "fn light(light: Light) { sum += light.diffuse * max(light.facing, 0); }" FRAGMENT(
                           "if pixel.x < 30 { discard; } return vec4f(sum, 1);");
    kish_material material = make_material(rig, (kish_shader_source){wgsl}, PLAIN);
    add_box(rig, material, (kish_vec3){0});
    kish_add_to_scene(rig->engine, rig->scene, kish_create_directional_light(rig->engine, (kish_vec3){0, 0, 1}, 0.25F));
    kish_add_to_scene(rig->engine, rig->scene, kish_create_hemispheric_light(rig->engine, (kish_vec3){0, 1, 0}, 0.5F));
    kish_fog_def fog = kish_default_fog_def();
    fog.color = (kish_color3){0, 0, 1};
    fog.density = 100;
    assert_ok(rig, kish_set_fog(rig->engine, rig->scene, &fog));
    assert_pixel(rig, MIDDLE, MIDDLE, 128, 128, 128);
    assert_pixel(rig, 28, MIDDLE, 0, 0, 0);
    kish_shader_material_def def = kish_get_shader_material(rig->engine, material);
    def.fog = true;
    assert_ok(rig, kish_set_shader_material(rig->engine, material, &def));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);
}

static void running_out_of_memory_leaks_nothing(void** state) {
    Rig* rig = *state;
    kish_shader_source source = {"const N = 2;" FRAGMENT("return textureLoad(image, vec2i(), 0) * gain;"),
                                 UNIFORMS({"image", KISH_SHADER_TEXTURE_2D}, {"gain", .value = {1}})};
    kish_material material = {0};
    for (long failing = 1; !material.id; failing++) {
        kish_clear_error(rig->engine);
        rig->fail_allocation = rig->allocations + failing;
        kish_shader shader = kish_create_shader(rig->engine, &source);
        material = kish_create_shader_material(rig->engine, &(kish_shader_material_def){shader});
        assert_int_equal(kish_get_error(rig->engine)->code, material.id ? KISH_OK : KISH_ERROR_OUT_OF_MEMORY);
    }
    rig->fail_allocation = 0;
    add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_type_of_uniform_and_define_arrives_exactly),
        RIG_TEST(materials_of_one_shader_are_one_draw_and_new_values_cost_no_allocation),
        RIG_TEST(new_values_do_not_upload_the_materials_around_them),
        RIG_TEST(textures_start_white_and_outlive_a_change_of_shader),
        RIG_TEST(vertices_move_and_carry_varyings_and_such_meshes_are_not_culled),
        RIG_TEST(blending_depth_and_culling_follow_the_state),
        RIG_TEST(the_light_hook_sees_each_light_and_fog_is_optional),
        RIG_TEST(running_out_of_memory_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
