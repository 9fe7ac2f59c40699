// Layers in a scene.
#include "sprites.h"

#include <math.h>

static kish_sprite_layer create_layer(Rig* rig) {
    kish_sprite_layer_def def = swatch_layer_def(rig);
    return kish_create_sprite_layer(rig->engine, &def);
}

static kish_sprite_layer create_cut_out_layer(Rig* rig) {
    kish_sprite_layer_def def = swatch_layer_def(rig);
    def.blend = KISH_BLEND_NONE;
    def.alpha_cutoff = 0.5F;
    return kish_create_sprite_layer(rig->engine, &def);
}

static kish_node show_billboards(Rig* rig, kish_sprite_layer layer, const kish_billboard_def* def) {
    kish_node mesh = kish_create_billboards(rig->engine, layer, def);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, mesh));
    return mesh;
}

static void each_camera_has_its_own_order(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer layer = create_layer(rig);
    add_swatch(rig, layer, RED, (kish_vec3){0, 0, -1}, 1);
    add_swatch(rig, layer, GREEN, (kish_vec3){0, 0, 1}, 1);
    show_billboards(rig, layer, NULL);
    kish_render_task_def behind = kish_default_render_task_def();
    behind.output = (kish_output){rig->surface, .viewport = {0, 0.75F, 0.25F, 0.25F}};
    behind.scene = rig->scene;
    behind.camera = kish_create_free_camera(engine, (kish_vec3){0, 0, 5}, (kish_vec3){0});
    kish_create_render_task(engine, &behind);
    assert_pixel(rig, 32, 32, 255, 0, 0);
    assert_pixel(rig, 8, 8, 0, 255, 0);

    kish_move_sprite(engine, layer, 0, (kish_vec3){0, 0, 2});
    assert_pixel(rig, 32, 32, 0, 255, 0);
    assert_pixel(rig, 8, 8, 255, 0, 0);
    for (int i = 0; i < 100; i++) add_swatch(rig, layer, LEFT_WHITE, (kish_vec3){0, 0, 0}, 0);
    kish_remove_sprite(engine, layer, 1);
    assert_pixel(rig, 32, 32, 255, 0, 0);
}

static void bounds_and_culling_follow_the_sprites(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer layer = create_layer(rig);
    kish_node mesh = show_billboards(rig, layer, NULL);
    assert_pixel(rig, 32, 32, 0, 0, 0);
    add_swatch(rig, layer, RED, (kish_vec3){50, 0, 0}, 1);
    add_swatch(rig, layer, GREEN, (kish_vec3){0}, 1);
    kish_edit_sprite_places(engine, layer, 1, 1)->x = INFINITY;
    assert_true(fabsf(kish_get_scene_bounds(engine, rig->scene).max.x - 50.707F) < 0.01F);
    assert_pixel(rig, 32, 32, 0, 0, 0);
    assert_int_equal(kish_get_stats(engine).meshes_culled, 1);

    kish_node clone = kish_clone_node(engine, mesh);
    kish_add_to_scene(engine, rig->scene, clone);
    kish_set_position(engine, clone, (kish_vec3){-50, 0, 0});
    kish_destroy_node(engine, mesh);
    kish_release_sprite_layer(engine, layer);
    assert_pixel(rig, 32, 32, 255, 0, 0);
}

static void an_axis_keeps_them_upright(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer layer = create_layer(rig);
    add_swatch(rig, layer, RED, (kish_vec3){0}, 2);
    kish_billboard_def upright = kish_default_billboard_def();
    upright.axis.y = 3;
    show_billboards(rig, layer, &upright);
    assert_pixel(rig, 32, 20, 255, 0, 0);
    kish_set_camera(engine, rig->scene, kish_create_arc_rotate_camera(engine, 0, 0.3F, 5, (kish_vec3){0}));
    assert_pixel(rig, 20, 32, 255, 0, 0);
    assert_pixel(rig, 32, 20, 0, 0, 0);
}

static void cut_outs_hide_and_are_picked_by_their_texels(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer layer = create_cut_out_layer(rig);
    add_swatch(rig, layer, LEFT_WHITE, (kish_vec3){0, 0, -1}, 2);
    add_swatch(rig, layer, GREEN, (kish_vec3){0, 0, 1}, 2);
    kish_node mesh = show_billboards(rig, layer, NULL);
    assert_pixel(rig, 28, 32, 255, 255, 255);
    assert_pixel(rig, 36, 32, 0, 255, 0);

    kish_hit hit;
    assert_ok(rig, kish_pick(engine, rig->scene, 28, 32, NULL, &hit));
    assert_true(hit.mesh.id == mesh.id && hit.instance == 0 && fabsf(hit.point.z + 1) < 0.01F && !hit.back_face);
    assert_ok(rig, kish_pick(engine, rig->scene, 36, 32, NULL, &hit));
    assert_int_equal(hit.instance, 1);
    kish_edit_sprite_looks(engine, layer, 0, 1)->flags = KISH_SPRITE_UNPICKABLE;
    assert_ok(rig, kish_pick(engine, rig->scene, 28, 32, NULL, &hit));
    assert_int_equal(hit.instance, 1);
    assert_ok(rig, kish_cast_ray(engine, rig->scene, (kish_ray){{0, 0, -5}, {0, 0, 1}}, NULL, &hit));
    assert_int_equal(hit.mesh.id, 0);
}

static void fog_is_optional_and_hdr_keeps_colours(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    kish_sprite_layer layer = kish_create_sprite_layer(engine, &def);
    add_swatch(rig, layer, RED, (kish_vec3){0}, 2);
    show_billboards(rig, layer, NULL);
    kish_fog_def fog = kish_default_fog_def();
    fog.mode = KISH_FOG_LINEAR;
    fog.end = 10;
    fog.color = (kish_color3){0, 0, 1};
    kish_set_fog(engine, rig->scene, &fog);
    assert_pixel(rig, 32, 32, 127, 0, 128);
    kish_create_scene_post_task(engine, rig->scene, NULL);
    assert_pixel(rig, 32, 32, 127, 0, 128);
    def.fog = false;
    kish_set_sprite_layer(engine, layer, &def);
    assert_pixel(rig, 32, 32, 255, 0, 0);

    kish_shader_source source = {"fn fragment() -> vec4f { return color.grba; }"};
    assert_ok(rig, kish_set_sprite_shader(engine, layer, kish_create_sprite_shader(engine, &source)));
    assert_pixel(rig, 32, 32, 0, 255, 0);
}

static void flat_sprites_meet_meshes_in_the_depth_buffer(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0});
    kish_sprite_layer layer = create_layer(rig);
    kish_add_to_scene(engine, rig->scene, kish_create_depth_sprites(engine, layer));
    add_swatch(rig, layer, RED, kish_project_to_sprite(engine, rig->scene, (kish_vec3){0, 0, -0.4F}), 40);
    assert_pixel(rig, 32, 32, 0, 255, 0);
    assert_pixel(rig, 13, 13, 255, 0, 0);
    assert_pixel(rig, 10, 10, 0, 0, 0);
    kish_move_sprite(engine, layer, 0, kish_project_to_sprite(engine, rig->scene, (kish_vec3){0, 0, -0.6F}));
    assert_pixel(rig, 32, 32, 255, 0, 0);
    kish_move_sprite(engine, layer, 0, kish_project_to_sprite(engine, rig->scene, (kish_vec3){0, 0, -9}));
    assert_pixel(rig, 13, 13, 0, 0, 0);
}

static void other_passes_see_cut_outs(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer layer = create_cut_out_layer(rig);
    add_swatch(rig, layer, LEFT_WHITE, (kish_vec3){0}, 2);
    kish_node mesh = show_billboards(rig, layer, NULL);

    kish_target_def target = kish_channel_target_def(KISH_CHANNEL_MESH_ID, rig->surface);
    target.kept = true;
    kish_geometry_task_def task = kish_default_geometry_task_def();
    task.scene = rig->scene;
    task.channels[0] = (kish_channel_output){KISH_CHANNEL_MESH_ID, kish_create_render_target(engine, &target)};
    kish_create_geometry_task(engine, &task);
    assert_ok(rig, kish_render_frame(engine, 0));
    static float ids[RIG_SIZE][RIG_SIZE];
    assert_ok(rig, kish_read_target(engine, task.channels[0].target, ids, sizeof ids));
    assert_true(ids[32][28] == (float)kish_get_mesh_id(engine, mesh) && ids[32][36] == 0);

    kish_node wall = kish_create_box(engine, 8, kish_create_standard_material(engine, NULL));
    kish_set_position(engine, wall, (kish_vec3){0, 0, 5});
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){0, -1.5F, 1}, 1);
    kish_set_position(engine, sun, (kish_vec3){0, 6, -4});
    kish_add_to_scene(engine, rig->scene, wall);
    kish_add_to_scene(engine, rig->scene, sun);
    kish_set_pcf_shadow(engine, sun, NULL);
    kish_add_shadow_caster(engine, sun, mesh);
    assert_ok(rig, kish_set_receive_shadows(engine, wall, true));
    assert_pixel(rig, 26, 55, 0, 0, 0);
    assert_pixel(rig, 38, 55, 141, 141, 141);
}

// Each allocation fails in turn, until the whole of it passes.
static void running_out_of_memory_leaks_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    for (long turn = 1; rig->allocations >= rig->fail_allocation; turn++) {
        kish_clear_error(engine);
        rig->fail_allocation = rig->allocations + turn;
        kish_sprite_layer layer = kish_create_sprite_layer(engine, &def);
        kish_node mesh = kish_create_billboards(engine, layer, NULL);
        kish_add_to_scene(engine, rig->scene, mesh);
        kish_play_sprite(engine, layer, kish_add_sprites(engine, layer, NULL, 9), NULL);
        kish_get_sprite_id(engine, layer, 0);
        kish_render_frame(engine, 0);
        kish_destroy_node(engine, mesh);
        kish_release_sprite_layer(engine, layer);
    }
    assert_ok(rig, kish_get_error(engine)->code);
    rig->fail_allocation = 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_camera_has_its_own_order),
        RIG_TEST(bounds_and_culling_follow_the_sprites),
        RIG_TEST(an_axis_keeps_them_upright),
        RIG_TEST(cut_outs_hide_and_are_picked_by_their_texels),
        RIG_TEST(fog_is_optional_and_hdr_keeps_colours),
        RIG_TEST(flat_sprites_meet_meshes_in_the_depth_buffer),
        RIG_TEST(other_passes_see_cut_outs),
        RIG_TEST(running_out_of_memory_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
