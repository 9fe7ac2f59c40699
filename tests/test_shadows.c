// Shadows: who casts and receives, when maps are redrawn, and what the defaults give.
#include "support.h"

#include <math.h>
#include <stdlib.h>

enum { ABOVE = 6, MAP_SIZE = 128 };

typedef kish_result (*SetShadow)(kish_engine* engine, kish_node light, const kish_shadow_def* def);

// A white wall in the plane z = 0, and a box out of sight whose shadow falls on its middle.
typedef struct Stage {
    kish_node wall, sun, box;
} Stage;

static const kish_vec3 CASTER_PLACE = {-4, 0, -4};

static kish_shadow_def small_def(void) {
    kish_shadow_def def = kish_default_shadow_def();
    def.map_size = MAP_SIZE;
    return def;
}

static void set_blended_shadow(Rig* rig, kish_node sun, kish_blended_shadow blended) {
    kish_shadow_def def = kish_get_shadow(rig->engine, sun);
    def.blended = blended;
    assert_ok(rig, kish_set_pcf_shadow(rig->engine, sun, &def));
}

static kish_material matt_material(Rig* rig) {
    kish_standard_def def = kish_default_standard_def();
    def.specular = (kish_color3){0};
    return kish_create_standard_material(rig->engine, &def);
}

static kish_node add(Rig* rig, kish_node node, kish_vec3 position) {
    kish_set_position(rig->engine, node, position);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, node));
    return node;
}

static Stage set_stage(Rig* rig, SetShadow set_shadow) {
    kish_engine* engine = rig->engine;
    kish_set_lens(engine, rig->camera, (kish_lens){0.8F, 1, .far_plane = 12});
    Stage stage = {add(rig, kish_create_plane(engine, 20, 20, matt_material(rig)), (kish_vec3){0}),
                   add(rig, kish_create_directional_light(engine, (kish_vec3){1, 0, 1}, 1.415F), (kish_vec3){0}),
                   add_box(rig, matt_material(rig), CASTER_PLACE)};
    kish_shadow_def def = small_def();
    assert_ok(rig, set_shadow(engine, stage.sun, &def));
    assert_ok(rig, kish_add_shadow_caster(engine, stage.sun, stage.box));
    assert_ok(rig, kish_set_receive_shadows(engine, stage.wall, true));
    return stage;
}

#define assert_middle(rig, level) assert_pixel(rig, MIDDLE, MIDDLE, level, level, level)

static uint32_t maps_drawn(Rig* rig) {
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    return kish_get_stats(rig->engine).shadow_maps_drawn;
}

static int channel_at(Rig* rig, uint32_t x, uint32_t y, uint32_t channel) {
    Picture picture = draw_picture(rig);
    int value = picture.rgba[(y * picture.width + x) * 4 + channel];
    free(picture.rgba);
    return value;
}

static void each_kind_works_with_fitted_planes_wherever_the_light_is(void** state) {
    Rig* rig = *state;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    kish_shadow_def def = small_def();
    const SetShadow kinds[] = {kish_set_pcf_shadow, kish_set_esm_shadow, kish_set_cascaded_shadow};
    for (int i = 0; i < 3; i++) {
        def.darkness = 0.2F * (float)i;
        assert_ok(rig, kinds[i](rig->engine, stage.sun, &def));
        assert_middle(rig, 51 * i);
        assert_pixel(rig, MIDDLE, ABOVE, 255, 255, 255);
    }
    assert_ok(rig, kish_remove_shadow(rig->engine, stage.sun));
    assert_middle(rig, 255);

    kish_destroy_node(rig->engine, stage.sun);
    kish_node spot = kish_create_spot_light(rig->engine, (kish_vec3){0}, (kish_vec3){1, 0, 1}, 1, 0, 9);
    add(rig, spot, (kish_vec3){-10, 0, -10});
    kish_add_shadow_caster(rig->engine, spot, stage.box);
    def.darkness = 0;
    assert_ok(rig, kish_set_pcf_shadow(rig->engine, spot, &def));
    assert_middle(rig, 0);
    assert_pixel(rig, MIDDLE, ABOVE, 255, 255, 255);
    def.far_plane = 12;
    assert_ok(rig, kish_set_pcf_shadow(rig->engine, spot, &def));
    assert_middle(rig, 255);
}

static void a_surface_does_not_shadow_itself_by_default(void** state) {
    Rig* rig = *state;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    kish_set_shadow_casters(rig->engine, stage.sun, &stage.wall, 1);
    kish_light light = kish_get_light(rig->engine, stage.sun);
    light.direction = (kish_vec3){3, -2, 1};
    kish_shadow_def def = small_def();
    for (int i = 0; i < 3; i++) {
        light.type = i == 2 ? KISH_LIGHT_SPOT : KISH_LIGHT_DIRECTIONAL;
        light.angle = 1.5F;
        kish_set_light(rig->engine, stage.sun, &light);
        kish_set_position(rig->engine, stage.sun, (kish_vec3){-6, 4, -3});
        SetShadow set_shadow = i == 1 ? kish_set_cascaded_shadow : kish_set_pcf_shadow;
        double errors[2];
        kish_set_receive_shadows(rig->engine, stage.wall, false);
        Picture plain = draw_picture(rig);
        kish_set_receive_shadows(rig->engine, stage.wall, true);
        for (int allowed = 0; allowed < 2; allowed++) {
            def.slope_bias = (float)allowed;
            assert_ok(rig, set_shadow(rig->engine, stage.sun, &def));
            Picture shadowed = draw_picture(rig);
            errors[allowed] = rmse_between(shadowed, plain);
            free(shadowed.rgba);
        }
        free(plain.rgba);
        assert_true(errors[0] > 10 && errors[1] < 0.1);
    }
}

static void normal_and_world_bias_lift_the_receiver(void** state) {
    Rig* rig = *state;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    kish_shadow_def def = small_def();
    def.world_bias = 7;
    kish_set_pcf_shadow(rig->engine, stage.sun, &def);
    assert_middle(rig, 255);
    def.world_bias = 0;
    def.normal_bias = 2; // 1.41 off the wall, which moves the shadow as far to the left
    kish_set_pcf_shadow(rig->engine, stage.sun, &def);
    assert_middle(rig, 255);
    assert_pixel(rig, MIDDLE - 21, MIDDLE, 0, 0, 0);
}

static void casters_and_receivers_follow_the_hierarchy(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    kish_node group = add(rig, kish_create_transform_node(engine, NULL), (kish_vec3){0});
    assert_ok(rig, kish_set_shadow_casters(engine, stage.sun, &group, 1));
    assert_middle(rig, 255);
    kish_set_parent(engine, stage.box, group);
    assert_middle(rig, 0);
    kish_set_visible(engine, group, false);
    assert_middle(rig, 255);
    kish_set_visible(engine, group, true);

    kish_node twin = add(rig, kish_clone_node(engine, stage.wall), (kish_vec3){0});
    kish_destroy_node(engine, stage.wall);
    assert_middle(rig, 0);
    kish_node room = add(rig, kish_create_transform_node(engine, NULL), (kish_vec3){0});
    kish_set_receive_shadows(engine, room, true);
    kish_set_parent(engine, twin, room);
    kish_set_receive_shadows(engine, twin, false);
    assert_middle(rig, 255);
    kish_set_parent(engine, add(rig, kish_create_plane(engine, 1, 1, matt_material(rig)), (kish_vec3){0, 0, -0.1F}),
                    room);
    assert_middle(rig, 0);

    kish_node other_sun = add(rig, kish_clone_node(engine, stage.sun), (kish_vec3){0});
    kish_destroy_node(engine, stage.sun);
    assert_middle(rig, 0);
    assert_ok(rig, kish_remove_shadow_caster(engine, other_sun, group));
    assert_middle(rig, 255);
    kish_add_shadow_caster(engine, other_sun, stage.box);
    assert_middle(rig, 0);
    kish_destroy_node(engine, stage.box);
    add_box(rig, matt_material(rig), CASTER_PLACE); // in the same slot
    assert_middle(rig, 255);
}

static void the_last_call_on_a_caster_counts(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    assert_ok(rig, kish_remove_shadow_caster(engine, stage.sun, stage.wall)); // which was never listed
    assert_ok(rig, kish_add_shadow_caster(engine, stage.sun, stage.box));
    assert_ok(rig, kish_remove_shadow_caster(engine, stage.sun, rig->camera));
    assert_ok(rig, kish_remove_shadow_caster(engine, stage.sun, stage.box));
    kish_node sun = add(rig, kish_clone_node(engine, stage.sun), (kish_vec3){0});
    kish_destroy_node(engine, stage.sun);
    assert_middle(rig, 255);

    long allocations = 0;
    for (int i = 0; i < 2000; i++) {
        if (i == 200) allocations = rig->allocations;
        assert_ok(rig, kish_remove_shadow_caster(engine, sun, stage.box));
        assert_ok(rig, kish_add_shadow_caster(engine, sun, stage.box));
    }
    assert_int_equal(rig->allocations, allocations);
    assert_middle(rig, 0);
    kish_remove_shadow_caster(engine, sun, stage.sun);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "node");
}

static void an_unchanged_map_is_not_redrawn(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    Stage stage = set_stage(rig, kish_set_esm_shadow);
    assert_int_equal(maps_drawn(rig), 1);
    assert_int_equal(maps_drawn(rig), 0);
    kish_set_position(engine, rig->camera, (kish_vec3){0.1F, 0, -5});
    kish_set_position(engine, stage.wall, (kish_vec3){0, 1, 0});
    assert_int_equal(maps_drawn(rig), 0);
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0, 9, 0});
    kish_set_material(engine, stage.box, flat_material(rig, 0, 1, 0));
    kish_shadow_def def = kish_get_shadow(engine, stage.sun);
    def.darkness = 0.4F;
    kish_set_esm_shadow(engine, stage.sun, &def);
    assert_int_equal(maps_drawn(rig), 0);
    assert_middle(rig, 102);

    kish_set_position(engine, stage.box, (kish_vec3){-4, 2, -4});
    assert_int_equal(maps_drawn(rig), 1);
    assert_middle(rig, 255);
    kish_set_rotation(engine, stage.sun, kish_quat_from_euler(0.1F, 0, 0));
    assert_int_equal(maps_drawn(rig), 1);
    def.always_redraw = true;
    kish_set_esm_shadow(engine, stage.sun, &def);
    assert_int_equal(maps_drawn(rig) + maps_drawn(rig), 2);
}

static void cascades_are_culled_and_redrawn_one_by_one(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    Stage stage = set_stage(rig, kish_set_cascaded_shadow);
    kish_node distant = add_box(rig, matt_material(rig), (kish_vec3){-4, 4.5F, 4}); // only the last is so tall
    kish_add_shadow_caster(engine, stage.sun, distant);
    assert_int_equal(maps_drawn(rig), 4);
    assert_int_equal(maps_drawn(rig), 0);
    kish_set_position(engine, distant, (kish_vec3){-4, 4.6F, 4});
    assert_int_equal(maps_drawn(rig), 1);

    // The wall is in the third, which starts at 4.98.
    kish_set_position(engine, rig->camera, (kish_vec3){0, 0, -6});
    assert_ok(rig, kish_set_shadow_caster_max_cascade(engine, stage.box, 2));
    assert_middle(rig, 0);
    assert_ok(rig, kish_set_shadow_caster_max_cascade(engine, stage.box, 1));
    assert_middle(rig, 255);
    assert_ok(rig, kish_set_shadow_caster_max_cascade(engine, stage.box, UINT32_MAX));
    kish_shadow_def def = small_def();
    def.cascade_count = 2;
    def.stabilize = true;
    kish_set_cascaded_shadow(engine, stage.sun, &def);
    assert_middle(rig, 0);
    kish_set_position(engine, rig->camera, (kish_vec3){0, 0.001F, -6}); // less than a texel
    assert_int_equal(maps_drawn(rig), 0);
    def.far_plane = 5.5F;
    kish_set_cascaded_shadow(engine, stage.sun, &def);
    assert_middle(rig, 255);
}

static void solid_casters_are_one_draw_and_a_steady_frame_allocates_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    kish_node last = {0};
    for (int i = 0; i < 20; i++) {
        kish_material material = i % 2 ? kish_create_pbr_material(engine, NULL) : matt_material(rig);
        last = add(rig, kish_clone_node(engine, stage.box), (kish_vec3){-9, (float)i, -9});
        kish_set_material(engine, last, material);
        kish_add_shadow_caster(engine, stage.sun, last);
    }
    maps_drawn(rig);
    long allocations = rig->allocations;
    kish_set_position(engine, last, (kish_vec3){-9, -3, -9});
    assert_int_equal(maps_drawn(rig), 1);
    kish_stats stats = kish_get_stats(engine);
    assert_int_equal(stats.draws, 2); // with the wall's
    assert_int_equal(stats.meshes_drawn, 22);
    assert_int_equal(stats.gpu_objects_created, 0);
    assert_int_equal(rig->allocations, allocations);
}

static void a_map_follows_morphs_instances_and_cut_outs(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    float lifts[24 * 3] = {0};
    for (int i = 0; i < 24; i++) lifts[i * 3 + 1] = 1.7F;
    assert_ok(rig, kish_set_morph_targets(engine, stage.box, &(kish_morph_target){.positions = lifts}, 1));
    assert_middle(rig, 0);
    kish_set_morph_target_weight(engine, stage.box, 0, 1);
    assert_middle(rig, 255);
    assert_pixel(rig, MIDDLE, ABOVE, 0, 0, 0);
    assert_int_equal(maps_drawn(rig), 0);
    kish_destroy_node(engine, stage.box);

    kish_node box = add_box(rig, matt_material(rig), CASTER_PLACE);
    kish_add_shadow_caster(engine, stage.sun, box);
    kish_set_thin_instance_count(engine, box, 2);
    assert_pixel(rig, MIDDLE, ABOVE, 255, 255, 255);
    kish_edit_thin_instance_matrices(engine, box, 1, 1)->rows[1][3] = 1.7F;
    assert_pixel(rig, MIDDLE, ABOVE, 0, 0, 0);
    assert_int_equal(maps_drawn(rig), 0);
    kish_clear_thin_instances(engine, box);

    kish_pbr_def def = kish_default_pbr_def();
    def.alpha_mode = KISH_ALPHA_MASK;
    def.base_color_map.texture = kish_create_solid_texture(engine, (kish_color4){1, 1, 1, 0.6F}, KISH_COLOR_SPACE_SRGB);
    kish_material leaf = kish_create_pbr_material(engine, &def);
    kish_set_material(engine, box, leaf);
    assert_middle(rig, 0);
    assert_int_equal(maps_drawn(rig), 0);
    def.alpha_cutoff = 0.7F;
    kish_set_pbr_material(engine, leaf, &def);
    assert_middle(rig, 255);
    kish_update_texture(engine, def.base_color_map.texture, 0, 0, 1, 1, (uint8_t[]){9, 9, 9, 255});
    assert_middle(rig, 0);
    def.alpha_mode = KISH_ALPHA_BLEND;
    def.base_color.a = 0.25F;
    kish_set_pbr_material(engine, leaf, &def);
    assert_middle(rig, 0);
    set_blended_shadow(rig, stage.sun, KISH_BLENDED_SHADOW_SOFT);
    assert_pixel(rig, MIDDLE, MIDDLE, 191, 191, 191);
    set_blended_shadow(rig, stage.sun, KISH_BLENDED_SHADOW_NONE);
    assert_middle(rig, 255);
    assert_int_equal(maps_drawn(rig), 0);
    def.alpha_mode = KISH_ALPHA_OPAQUE;
    kish_set_pbr_material(engine, leaf, &def);
    assert_middle(rig, 0);
}

static kish_material shader_material(Rig* rig, const char* wgsl) {
    kish_shader_material_def def = {kish_create_shader(rig->engine, &(kish_shader_source){wgsl})};
    return kish_create_shader_material(rig->engine, &def);
}

static void a_users_shader_casts_and_receives(void** state) {
    Rig* rig = *state;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    kish_set_material(rig->engine, stage.wall,
                      shader_material(rig, "fn fragment() -> vec4f { return vec4f(shadow_at(position), 1, 0, 1); }"));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    assert_pixel(rig, MIDDLE, ABOVE, 255, 255, 0);
    kish_set_material(
        rig->engine, stage.box,
        shader_material(rig, "fn fragment() -> vec4f { if position.y > 0 { discard; } return vec4f(); }"));
    assert_pixel(rig, MIDDLE, MIDDLE - 4, 255, 255, 0);
    assert_pixel(rig, MIDDLE, MIDDLE + 4, 0, 255, 0);
}

static void a_fading_mesh_takes_its_shadow_along(void** state) {
    Rig* rig = *state;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    set_blended_shadow(rig, stage.sun, KISH_BLENDED_SHADOW_SOFT);
    for (int quarters = 4; quarters >= 0; quarters--) {
        kish_set_mesh_opacity(rig->engine, stage.box, (float)quarters / 4);
        assert_middle(rig, 255 - 255 * quarters / 4);
        assert_int_equal(maps_drawn(rig), 0);
    }
}

static void each_camera_has_cascades_of_its_own(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    set_stage(rig, kish_set_cascaded_shadow);
    kish_set_position(engine, rig->camera, (kish_vec3){7, 7, -5});
    kish_render_task_def def = kish_default_render_task_def();
    def.output = (kish_output){rig->surface, .viewport = {0, 0, 0.5F, 0.5F}};
    def.scene = rig->scene;
    def.camera = kish_create_free_camera(engine, (kish_vec3){0, 0, -3}, (kish_vec3){0});
    kish_set_lens(engine, def.camera, (kish_lens){0.8F, 1, .far_plane = 12});
    kish_task inset = kish_create_render_task(engine, &def);
    assert_int_equal(maps_drawn(rig), 8);
    assert_int_equal(maps_drawn(rig), 0);
    assert_pixel(rig, MIDDLE / 2, MIDDLE * 3 / 2, 0, 0, 0);
    assert_pixel(rig, MIDDLE / 2, MIDDLE + 2, 255, 255, 255);

    long blocks = rig->live_blocks;
    kish_set_task_enabled(engine, inset, false);
    assert_int_equal(maps_drawn(rig) + maps_drawn(rig), 0);
    assert_true(rig->live_blocks < blocks - 20);
}

// The scene `contact-shadow` holds its values to traced ones.
static void a_contact_shadow_is_dark_at_the_touch_and_fades_away(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_set_clear_color(engine, rig->scene, (kish_color4){0});
    kish_set_lens(engine, rig->camera, (kish_lens){.near_plane = 4.9F, .far_plane = 9, .orthographic_height = 3.2F});
    kish_material catcher = kish_create_shadow_only_material(engine, NULL);
    kish_node ground = kish_create_plane(engine, 20, 20, catcher);
    kish_set_receive_shadows(engine, add(rig, ground, (kish_vec3){0, 0, 0.01F}), true);
    kish_node ball = add(rig, kish_create_sphere(engine, NULL, matt_material(rig)), (kish_vec3){0, 0, -0.5F});
    kish_node sky = add(rig, kish_create_hemispheric_light(engine, (kish_vec3){0, 0, -1}, 0), (kish_vec3){0});
    kish_shadow_def def = small_def();
    def.map_size = 256;
    assert_ok(rig, kish_set_contact_shadow(engine, sky, &def));
    kish_add_shadow_caster(engine, sky, ball);

    int touch = channel_at(rig, MIDDLE, MIDDLE, 3), rim = channel_at(rig, MIDDLE + 10, MIDDLE, 3);
    assert_int_in_range(touch, 220, 255);
    assert_int_in_range(rim, 50, 130);
    assert_int_in_range(channel_at(rig, MIDDLE, MIDDLE - 11, 3), rim - 12, rim + 12);
    assert_int_equal(channel_at(rig, 1, MIDDLE, 3), 0);
    assert_int_equal(maps_drawn(rig), 0);
    kish_set_position(engine, ball, (kish_vec3){0, 0, -1.5F});
    assert_int_in_range(channel_at(rig, MIDDLE, MIDDLE, 3), 20, 70);

    int full = channel_at(rig, MIDDLE + 12, MIDDLE, 3);
    kish_shadow_only_def faint = kish_default_shadow_only_def();
    faint.opacity = 0.5F;
    assert_ok(rig, kish_set_shadow_only_material(engine, catcher, &faint));
    assert_true(full > 10 && abs(channel_at(rig, MIDDLE + 12, MIDDLE, 3) - full / 2) <= 1);
    assert_float_equal(kish_get_shadow_only_material(engine, catcher).opacity, 0.5F, 0);
}

static void a_shadow_only_ground_lies_under_blended_meshes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
    assert_ok(rig, kish_set_material(engine, stage.wall, kish_create_shadow_only_material(engine, NULL)));
    kish_node veil = add(rig, kish_create_plane(engine, 20, 20, flat_material(rig, 1, 1, 1)), (kish_vec3){0, 9, -1});
    assert_ok(rig, kish_set_mesh_opacity(engine, veil, 0.6F)); // its centre is further away than the wall's
    assert_middle(rig, 153);
}

static void bad_input_is_named_and_the_scene_keeps_drawing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    Stage stage = set_stage(rig, kish_set_pcf_shadow);
#define assert_refused(field, value, code, words)                                                                      \
    do {                                                                                                               \
        kish_shadow_def def = small_def();                                                                             \
        def.field = value;                                                                                             \
        kish_set_cascaded_shadow(engine, stage.sun, &def);                                                             \
        assert_error(rig, code, words);                                                                                \
    } while (0)
    assert_refused(map_size, 8, KISH_ERROR_INVALID_ARGUMENT, "map_size");
    assert_refused(map_size, 1000000, KISH_ERROR_LIMIT, "1000000");
    assert_refused(darkness, 2, KISH_ERROR_INVALID_ARGUMENT, "darkness");
    assert_refused(world_bias, NAN, KISH_ERROR_INVALID_ARGUMENT, "shadow");
    assert_refused(far_plane, -1, KISH_ERROR_INVALID_ARGUMENT, "far_plane");
    assert_refused(cascade_count, 5, KISH_ERROR_INVALID_ARGUMENT, "cascade_count");
    assert_refused(blur_kernel, 257, KISH_ERROR_INVALID_ARGUMENT, "blur_kernel");
    kish_set_pcf_shadow(engine, kish_create_point_light(engine, (kish_vec3){0}, 1), NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "directional or a spot");
    kish_set_pcf_shadow(engine, stage.box, NULL);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "light");
    kish_set_shadow_casters(engine, stage.sun, NULL, 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NULL");
    kish_set_shadow_casters(engine, stage.sun, (kish_node[]){stage.wall, {77}}, 2);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "node");
    assert_middle(rig, 0);

    for (int i = 0; i < 7; i++) add(rig, kish_clone_node(engine, stage.sun), (kish_vec3){0});
    assert_middle(rig, 0);
    add(rig, kish_clone_node(engine, stage.sun), (kish_vec3){0});
    assert_int_equal(kish_render_frame(engine, 0), KISH_ERROR_LIMIT);
    assert_error(rig, KISH_ERROR_LIMIT, "8 shadowed lights");
    assert_int_equal(kish_get_stats(engine).meshes_drawn, 1);
}

static void running_out_of_memory_leaks_nothing_and_passes(void** state) {
    Rig* rig = *state;
    Stage stage = set_stage(rig, kish_set_esm_shadow);
    assert_middle(rig, 0);
    kish_shadow_def def = small_def();
    long nth = 0;
    for (bool reached = true; reached;) {
        kish_remove_shadow(rig->engine, stage.sun);
        assert_ok(rig, kish_set_esm_shadow(rig->engine, stage.sun, &def));
        rig->fail_allocation = rig->allocations + ++nth;
        kish_result result = kish_render_frame(rig->engine, 0);
        reached = rig->allocations >= rig->fail_allocation;
        rig->fail_allocation = 0;
        if (result) assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
        assert_middle(rig, 0);
    }
    assert_true(nth > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_kind_works_with_fitted_planes_wherever_the_light_is),
        RIG_TEST(a_surface_does_not_shadow_itself_by_default),
        RIG_TEST(normal_and_world_bias_lift_the_receiver),
        RIG_TEST(casters_and_receivers_follow_the_hierarchy),
        RIG_TEST(the_last_call_on_a_caster_counts),
        RIG_TEST(an_unchanged_map_is_not_redrawn),
        RIG_TEST(cascades_are_culled_and_redrawn_one_by_one),
        RIG_TEST(solid_casters_are_one_draw_and_a_steady_frame_allocates_nothing),
        RIG_TEST(a_map_follows_morphs_instances_and_cut_outs),
        RIG_TEST(a_users_shader_casts_and_receives),
        RIG_TEST(a_fading_mesh_takes_its_shadow_along),
        RIG_TEST(each_camera_has_cascades_of_its_own),
        RIG_TEST(a_contact_shadow_is_dark_at_the_touch_and_fades_away),
        RIG_TEST(a_shadow_only_ground_lies_under_blended_meshes),
        RIG_TEST(bad_input_is_named_and_the_scene_keeps_drawing),
        RIG_TEST(running_out_of_memory_leaks_nothing_and_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
