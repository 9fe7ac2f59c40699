// A user's shader on deformed meshes, and in the passes that are not for display.
#include "channels.h"
#include "shader_rig.h"

#include <kish/picking.h>

enum { BOX_VERTICES = 24 };

// It moves its mesh by `shift`, and cuts out the left half of it.
static kish_material shifted_half(Rig* rig, float shift) {
    static const kish_shader_varying OWN_X = {"own_x"};
    const char* wgsl = "fn vertex() { own_x = position.x; position.x += shift; }" FRAGMENT(
        "if own_x < 0 { discard; } return vec4f(1, 0, 0, 1);");
    kish_shader_source source = {wgsl, UNIFORMS({"shift", .value = {shift}}), .varyings = &OWN_X, 1};
    return make_material(rig, source, (kish_render_state){0});
}

static void it_runs_after_morphs_and_before_the_skin(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, shifted_half(rig, 0.5F), (kish_vec3){0});
    kish_node joint = kish_create_transform_node(engine, NULL);
    float offsets[BOX_VERTICES * 3] = {0}, weights[BOX_VERTICES];
    for (size_t i = 0; i < BOX_VERTICES; i++) offsets[i * 3] = 0.5F, weights[i] = 1;
    assert_ok(rig, kish_set_morph_targets(engine, box, &(kish_morph_target){.positions = offsets}, 1));
    assert_ok(rig, kish_set_morph_target_weight(engine, box, 0, 1));
    assert_ok(rig,
              kish_set_skin(engine, box, &(kish_skin_data){1, &joint, NULL, 1, (uint32_t[BOX_VERTICES]){0}, weights}));
    kish_set_rotation(engine, joint, kish_quat_from_axis_angle((kish_vec3){0, 0, 1}, 1.5708F));
    // All of it is left, from 0.5 to 1.5 above the origin.
    assert_pixel(rig, MIDDLE, MIDDLE - 11, 255, 0, 0);
    assert_pixel(rig, MIDDLE, MIDDLE - 22, 255, 0, 0);
    assert_pixel(rig, MIDDLE, MIDDLE - 5, 0, 0, 0);
}

static void it_casts_its_own_shape_and_receives_shadows(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    const char* wgsl = "var<private> sum: vec3f; fn light(light: Light) { sum += light.diffuse; }" FRAGMENT(
        "return vec4f(0, shadow_at(position), sum.b, 1);");
    kish_node wall =
        add_box(rig, make_material(rig, (kish_shader_source){wgsl}, (kish_render_state){0}), (kish_vec3){0, 0, 0.5F});
    kish_set_scaling(engine, wall, (kish_vec3){5, 5, 1});
    kish_material material = shifted_half(rig, 0);
    kish_node caster = add_box(rig, material, (kish_vec3){0, 0, -8}); // behind the camera
    kish_node light = kish_create_directional_light(engine, (kish_vec3){0, 0, 1}, 1);
    kish_set_position(engine, light, (kish_vec3){0, 0, -10});
    kish_add_to_scene(engine, rig->scene, light);
    assert_ok(rig, kish_set_pcf_shadow(engine, light, NULL));
    assert_ok(rig, kish_add_shadow_caster(engine, light, caster));
    assert_ok(rig, kish_set_receive_shadows(engine, wall, true));
    assert_pixel(rig, MIDDLE + 4, MIDDLE, 0, 0, 0);
    assert_pixel(rig, MIDDLE - 4, MIDDLE, 0, 255, 255);
    assert_ok(rig, kish_set_shader_float(engine, material, "shift", -0.5F));
    assert_pixel(rig, MIDDLE + 4, MIDDLE, 0, 255, 255);
    assert_pixel(rig, MIDDLE - 4, MIDDLE, 0, 0, 0);
}

static void the_geometry_renderer_sees_its_shape(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, shifted_half(rig, 1), (kish_vec3){0});
    kish_geometry_task_def def = channels_def(rig, (kish_channel[]){KISH_CHANNEL_MESH_ID, KISH_CHANNEL_VIEW_NORMAL}, 2);
    assert_true(kish_create_geometry_task(engine, &def).id);
    assert_pixel(rig, MIDDLE + 21, MIDDLE, 255, 0, 0);
    kish_texture ids = def.channels[0].target, normals = def.channels[1].target;
    assert_int_equal((uint32_t)read_texel(rig, ids, MIDDLE + 21, MIDDLE).x, kish_get_mesh_id(engine, box));
    assert_int_equal((uint32_t)read_texel(rig, ids, MIDDLE + 12, MIDDLE).x, 0);
    assert_float_equal(read_texel(rig, normals, MIDDLE + 21, MIDDLE).z, -1, 1e-3F);
}

static kish_hit pick_at(Rig* rig, float x) {
    kish_hit hit;
    assert_ok(rig, kish_pick(rig->engine, rig->scene, x, MIDDLE, NULL, &hit));
    return hit;
}

static void picking_sees_its_shape(void** state) {
    Rig* rig = *state;
    kish_node box = add_box(rig, shifted_half(rig, 1), (kish_vec3){0});
    assert_int_equal(pick_at(rig, MIDDLE + 21).mesh.id, box.id);
    assert_int_equal(pick_at(rig, MIDDLE + 12).mesh.id, 0);
}

static void staying_in_bounds_does_not_hide_its_shape(void** state) {
    Rig* rig = *state;
    kish_shader narrow = make_shader(rig, (kish_shader_source){"fn vertex() { position.x *= 0.2; }"});
    kish_plugin_def def = kish_default_plugin_def();
    def.stays_in_bounds = true;
    kish_material material = flat_material(rig, 1, 0, 0);
    assert_ok(rig, kish_set_material_plugin(rig->engine, material, narrow, &def));
    kish_node box = add_box(rig, material, (kish_vec3){0});
    assert_int_equal(pick_at(rig, MIDDLE).mesh.id, box.id);
    assert_int_equal(pick_at(rig, MIDDLE + 5).mesh.id, 0);
}

static void other_passes_cull_the_faces_that_it_culls(void** state) {
    Rig* rig = *state;
    add_box(rig, tinted_material(rig, (kish_color4){1, 0, 0, 1}, (kish_render_state){.cull = KISH_CULL_FRONT}),
            (kish_vec3){0});
    kish_hit hit = pick_at(rig, MIDDLE);
    assert_true(hit.back_face);
    assert_float_equal(hit.point.z, 0.5F, 1e-3F);
}

static void a_no_color_view_follows_the_plugins_of_a_layered_material(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_set_scaling(engine, add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, 0, 1}), (kish_vec3){5, 5, 1});
    kish_material coated = kish_create_pbr_material(engine, NULL);
    kish_clearcoat_def coat = kish_default_clearcoat_def();
    assert_ok(rig, kish_set_pbr_clearcoat(engine, coated, &coat));
    kish_shader_source source = {"fn vertex() { position.x += shift; }", UNIFORMS({"shift", .value = {1}})};
    assert_ok(rig, kish_set_material_plugin(engine, coated, make_shader(rig, source), NULL));
    add_box(rig, kish_create_no_color_view(engine, coated), (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    assert_pixel(rig, MIDDLE + 16, MIDDLE, 0, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_runs_after_morphs_and_before_the_skin),
        RIG_TEST(it_casts_its_own_shape_and_receives_shadows),
        RIG_TEST(the_geometry_renderer_sees_its_shape),
        RIG_TEST(picking_sees_its_shape),
        RIG_TEST(staying_in_bounds_does_not_hide_its_shape),
        RIG_TEST(other_passes_cull_the_faces_that_it_culls),
        RIG_TEST(a_no_color_view_follows_the_plugins_of_a_layered_material),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
