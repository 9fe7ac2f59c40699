// Atlases, and layers in 2D.
#include "sprites.h"

#include <math.h>
#include <stdlib.h>

static const kish_vec3 CENTER = {32, 32, 0};

static void grids_have_margins_and_spacing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    static const uint32_t TEXELS[20 * 12] = {0};
    kish_atlas_def def = kish_default_atlas_def();
    def.texture = kish_create_texture(engine, 20, 12, TEXELS, KISH_COLOR_SPACE_SRGB);
    assert_true(kish_get_atlas_frame(engine, kish_create_atlas(engine, &def), 0).width == 20);
    def.cell_width = def.cell_height = 4;
    def.margin = 1;
    def.spacing = 2;
    kish_atlas atlas = kish_create_atlas(engine, &def);
    assert_int_equal(kish_count_atlas_frames(engine, atlas), 6);
    for (int i = 0; i < 20; i++)
        assert_ok(rig, kish_add_atlas_frames(engine, atlas, &(kish_atlas_frame){3, 3, 9, 1}, 1));
    kish_atlas_frame frame = kish_get_atlas_frame(engine, atlas, 5);
    assert_true(frame.x == 13 && frame.y == 7 && frame.width == 4 && frame.pivot[1] == 0.5F);
    assert_true(kish_get_atlas_frame(engine, atlas, 25).width == 9);

    kish_add_atlas_frames(engine, atlas, (kish_atlas_frame[]){{0, 0, 1, 1}, {0, 0, 0, 1}}, 2);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "frame 27 has no size");
    assert_int_equal(kish_count_atlas_frames(engine, atlas), 26);
    def.columns = 4;
    kish_create_atlas(engine, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "does not fit in a side of 20");
}

static void packed_images_do_not_bleed(void** state) {
    Rig* rig = *state;
    static const uint32_t RED_DOT[] = {0xFF0000FF}, GREEN_BAR[] = {0xFF00FF00, 0xFF00FF00, 0xFF00FF00};
    kish_atlas_image images[] = {{1, 1, RED_DOT}, {1, 3, GREEN_BAR}, {3, 1, GREEN_BAR}, {1, 1}};
    kish_sprite_layer_def def = kish_default_sprite_layer_def();
    def.atlas = kish_pack_atlas(rig->engine, images, 3, NULL);
    kish_sprite_layer layer = show_flat_layer(rig, &def);
    add_swatch(rig, layer, 2, CENTER, 64);
    add_swatch(rig, layer, 0, CENTER, 32);
    assert_pixel(rig, 0, 63, 0, 255, 0);
    assert_pixel(rig, 16, 16, 255, 0, 0);
    assert_true(kish_get_sprite(rig->engine, layer, add_swatch(rig, layer, 1, CENTER, -1)).height == 3);
    kish_pack_atlas(rig->engine, images, 4, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "image 3 has no pixels");
}

static void layers_blend_in_their_order(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    kish_sprite_layer top = kish_create_sprite_layer(engine, &def), base = kish_create_sprite_layer(engine, &def);
    kish_sprite_task_def task_def = kish_default_sprite_task_def();
    task_def.output.surface = rig->surface;
    kish_task task = kish_create_sprite_task(engine, &task_def);
    kish_add_sprite_layer(engine, task, top);
    kish_add_sprite_layer(engine, task, base);
    add_swatch(rig, top, HALF_BLUE, CENTER, 8);
    add_swatch(rig, base, RED, CENTER, 8);
    assert_pixel(rig, 32, 32, 255, 0, 0);

    def.order = 1;
    def.opacity = 0.5F;
    static const int SEEN[][3] = {{0, 0, 255}, {191, 0, 64}, {191, 0, 128}, {255, 0, 64}, {128, 0, 0}};
    for (def.blend = KISH_BLEND_NONE; def.blend <= KISH_BLEND_MULTIPLY; def.blend++) {
        assert_ok(rig, kish_set_sprite_layer(engine, top, &def));
        assert_pixel(rig, 32, 32, SEEN[def.blend][0], SEEN[def.blend][1], SEEN[def.blend][2]);
    }
    kish_remove_sprite_layer(engine, task, top);
    kish_release_sprite_layer(engine, base);
    kish_release_atlas(engine, def.atlas);
    assert_pixel(rig, 32, 32, 255, 0, 0);
}

static void a_hud_follows_later_post_processing(void** state) {
    Rig* rig = *state;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    add_swatch(rig, show_flat_layer(rig, &def), RED, (kish_vec3){4, 4, 0}, 8);
    add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0});
    kish_create_scene_post_task(rig->engine, rig->scene, NULL);
    assert_pixel(rig, 4, 4, 255, 0, 0);
    assert_pixel(rig, 32, 32, 0, 255, 0);
}

static void targets_serve_as_outputs_and_as_atlases(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    kish_target_def target = kish_default_target_def();
    target.width = target.height = 16;
    kish_sprite_task_def task = kish_default_sprite_task_def();
    task.output.target = kish_create_render_target(engine, &target);
    task.clears = true;
    task.clear_color.b = 0.5F;
    kish_sprite_layer inner = kish_create_sprite_layer(engine, &def);
    add_swatch(rig, inner, GREEN, (kish_vec3){4, 4, 0}, 8);
    kish_atlas_def atlas = kish_default_atlas_def();
    atlas.texture = task.output.target;
    def.atlas = kish_create_atlas(engine, &atlas);
    add_swatch(rig, show_flat_layer(rig, &def), 0, CENTER, 64);
    kish_add_sprite_layer(engine, kish_create_sprite_task(engine, &task), inner);
    assert_pixel(rig, 10, 10, 0, 255, 0);
    assert_pixel(rig, 50, 50, 0, 0, 128);
}

static void moving_uploads_only_places(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    enum { COUNT = 5000 };
    kish_sprite_layer_def def = swatch_layer_def(rig);
    kish_sprite_layer layer = show_flat_layer(rig, &def);
    add_swatch(rig, layer, GREEN, (kish_vec3){4, 4, 0}, 8);
    assert_pixel(rig, 4, 4, 0, 255, 0);
    kish_sprite_def far = swatch(RED, (kish_vec3){-50, 32, 0}, 8);
    assert_int_equal(kish_add_sprites(engine, layer, &far, COUNT - 1), 1);
    assert_pixel(rig, 4, 4, 0, 255, 0);

    kish_render_frame(engine, 0); // after reading the pixels
    long allocations = rig->allocations;
    kish_sprite_place* places = kish_edit_sprite_places(engine, layer, 0, COUNT);
    places[COUNT - 1].x = 32;
    places[1].x = NAN;
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_uint_in_range(kish_get_stats(engine).bytes_uploaded, COUNT * 16, COUNT * 16 + 16384);
    assert_int_equal(kish_get_stats(engine).gpu_objects_created, 0);
    assert_int_equal(rig->allocations, allocations);
    assert_pixel(rig, 32, 32, 255, 0, 0);
    kish_edit_sprite_looks(engine, layer, COUNT - 1, 1)->frame = 4;
    assert_pixel(rig, 32, 32, 0, 0, 0);

    far.position.x = 32;
    far.extras.uv_offset[0] = 0.25F;
    kish_set_sprite(engine, layer, 7, &far);
    assert_pixel(rig, 32, 32, 0, 255, 0);
    assert_pixel(rig, 4, 4, 0, 255, 0);
    kish_trim_sprites(engine, layer, 1);
    assert_pixel(rig, 32, 32, 0, 0, 0);
}

static void ids_follow_their_sprites(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    kish_sprite_layer layer = kish_create_sprite_layer(engine, &def);
    uint64_t ids[3];
    for (uint32_t i = 0; i < 3; i++) ids[i] = kish_get_sprite_id(engine, layer, add_swatch(rig, layer, i, CENTER, 1));
    kish_remove_sprite(engine, layer, 0);
    assert_int_equal(kish_find_sprite(engine, layer, ids[2]), 0);
    assert_int_equal(kish_get_sprite(engine, layer, 0).frame, 2);
    uint64_t fresh = kish_get_sprite_id(engine, layer, add_swatch(rig, layer, 0, CENTER, 1));
    assert_int_equal(kish_find_sprite(engine, layer, ids[0]), KISH_NO_SPRITE);
    assert_int_equal(kish_find_sprite(engine, layer, fresh), 2);
    kish_trim_sprites(engine, layer, 1);
    assert_int_equal(kish_find_sprite(engine, layer, ids[1]), KISH_NO_SPRITE);
    assert_int_equal(kish_get_sprite_id(engine, layer, 0), ids[2]);
}

static void remove_the_first(kish_engine* engine, kish_sprite_layer layer, int32_t index, void* frame) {
    *(uint32_t*)frame = kish_get_sprite(engine, layer, index).frame;
    kish_remove_sprite(engine, layer, 0);
}

static void animations_keep_their_pace_and_end(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    kish_sprite_layer layer = kish_create_sprite_layer(engine, &def);
    kish_add_sprites(engine, layer, NULL, 3);
    kish_sprite_animation_def play = kish_default_sprite_animation_def();
    play.from = 3;
    play.to = 1;
    assert_ok(rig, kish_play_sprite(engine, layer, 1, &play));
    uint32_t last_frame = 0;
    play = (kish_sprite_animation_def){play.cookie, 0, 3, 0.1F, false, true, remove_the_first, &last_frame};
    assert_ok(rig, kish_play_sprite(engine, layer, 2, &play));

    kish_render_frame(engine, 0.25F);
    assert_int_equal(kish_get_sprite(engine, layer, 1).frame, 1);
    assert_int_equal(kish_get_sprite(engine, layer, 2).frame, 2);
    kish_render_frame(engine, 0.2F);
    assert_int_equal(last_frame, 3);
    assert_int_equal(kish_count_sprites(engine, layer), 1);
    assert_int_equal(kish_get_sprite(engine, layer, 0).frame, 2);
    assert_true(kish_is_sprite_playing(engine, layer, 0));
    kish_stop_sprite(engine, layer, 0);
    kish_render_frame(engine, 0.1F);
    assert_int_equal(kish_get_sprite(engine, layer, 0).frame, 2);
}

static void picks_agree_with_the_picture(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    def.view = (kish_sprite_view){-10, 5, 1.5F, 0.4F};
    def.sorts_by_y = true;
    kish_sprite_layer layer = show_flat_layer(rig, &def);
    add_swatch(rig, layer, RED, (kish_vec3){20, 20, 0}, 16);
    kish_sprite_def turned = swatch(GREEN, (kish_vec3){14, 15, 0}, 20);
    turned.rotation = 1;
    turned.extras.pivot_shift[0] = 0.3F;
    kish_add_sprite(engine, layer, &turned);

    Picture picture = draw_picture(rig);
    int counts[3] = {0}, wrong = 0;
    for (uint32_t i = 0; i < RIG_SIZE * RIG_SIZE; i++) {
        uint32_t x = i % RIG_SIZE, y = i / RIG_SIZE;
        const uint8_t* pixel = picture.rgba + (size_t)i * 4;
        int32_t seen = pixel[0] ? 0 : pixel[1] ? 1 : KISH_NO_SPRITE;
        counts[seen + 1]++;
        wrong += kish_pick_sprite(engine, layer, (float)x + 0.5F, (float)y + 0.5F).index != seen;
    }
    free(picture.rgba);
    assert_true(counts[1] > 500 && counts[2] > 300 && wrong <= 2); // a centre may lie on an edge

    kish_vec3 point = kish_layer_to_screen(engine, layer, (kish_vec3){24, 20, 0});
    assert_vec3(kish_screen_to_layer(engine, layer, point), 24, 20, 0);
    assert_true(kish_get_sprite_layer(engine, layer).sorts_by_y);
    kish_sprite_hit hit = kish_pick_sprite(engine, layer, point.x, point.y);
    assert_vec3(((kish_vec3){(float)hit.index, hit.u, hit.v}), 0, 0.75F, 0.5F);
    kish_edit_sprite_looks(engine, layer, 0, 1)->flags = KISH_SPRITE_UNPICKABLE;
    assert_int_equal(kish_pick_sprite(engine, layer, point.x, point.y).index, KISH_NO_SPRITE);
}

static void own_shaders_colour_and_move_sprites(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    kish_sprite_layer layer = show_flat_layer(rig, &def);
    add_swatch(rig, layer, RED, CENTER, 8);
    kish_shader_uniform uniforms[] = {{"shift", KISH_SHADER_F32}, {"palette", KISH_SHADER_TEXTURE_2D}};
    kish_shader_source source = {
        "fn vertex(offset: vec2f) -> vec2f { return offset + shift; }\n"
        "fn fragment() -> vec4f {\n"
        "    return (color + atlas(uv + vec2f(.25, 0))) * textureSample(palette, palette_sampler, corner);\n"
        "}",
        "mine", uniforms, 2};
    assert_ok(rig, kish_set_sprite_shader(engine, layer, kish_create_sprite_shader(engine, &source)));
    kish_material material = kish_get_sprite_material(engine, layer);
    assert_ok(rig, kish_set_shader_float(engine, material, "shift", 16));
    assert_pixel(rig, 48, 48, 255, 255, 0);
    kish_texture green = kish_create_solid_texture(engine, (kish_color4){0, 1, 0, 0.5F}, KISH_COLOR_SPACE_LINEAR);
    assert_ok(rig, kish_set_shader_texture(engine, material, "palette", green, NULL));
    assert_pixel(rig, 48, 48, 0, 255, 0);

    source.wgsl = "fn fragment() -> vec4f {\n    return colour;\n}";
    kish_set_sprite_shader(engine, layer, kish_create_sprite_shader(engine, &source));
    assert_error(rig, KISH_ERROR_SHADER, "mine:2: ");
    assert_pixel(rig, 48, 48, 0, 255, 0);
    assert_ok(rig, kish_remove_sprite_shader(engine, layer));
    assert_pixel(rig, 32, 32, 255, 0, 0);
}

static void bad_input_is_named(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_layer_def def = swatch_layer_def(rig);
    kish_sprite_layer layer = kish_create_sprite_layer(engine, &def);
    kish_sprite_def sprite = swatch(4, CENTER, 1);
    kish_play_sprite(engine, layer, kish_add_sprite(engine, layer, &sprite), NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no frame 4 in an atlas of 4");
    sprite = swatch(0, CENTER, NAN);
    kish_add_sprite(engine, layer, &sprite);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "the sprite");
    kish_add_sprites(engine, layer, NULL, UINT32_MAX);
    assert_error(rig, KISH_ERROR_LIMIT, "2000000 sprites");
    assert_null(kish_edit_sprite_places(engine, layer, 0, 1));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "a layer of 0 sprites");
    def.view.zoom = 0;
    kish_set_sprite_layer(engine, layer, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "zoom");
    def.view.zoom = 1;
    def.blend = 9;
    kish_set_sprite_layer(engine, layer, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "blend");
    kish_release_sprite_layer(engine, layer);
    kish_add_sprite(engine, layer, NULL);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "sprite layer");
}

static void a_task_takes_another_def_and_calls_back_while_it_is_enabled(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_sprite_task_def def = kish_default_sprite_task_def();
    def.output.surface = rig->surface;
    kish_task task = kish_create_sprite_task(engine, &def);
    int frames = 0;
    assert_true(kish_on_before_sprites(engine, task, count_frame, &frames).id);
    assert_pixel(rig, 0, 0, 0, 0, 0);
    def.clears = true;
    def.clear_color.g = 1;
    assert_ok(rig, kish_set_sprite_task(engine, task, &def));
    assert_pixel(rig, 0, 0, 0, 255, 0);
    kish_set_task_enabled(engine, task, false);
    assert_pixel(rig, 0, 0, 0, 0, 0);
    assert_int_equal(frames, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(grids_have_margins_and_spacing),
        RIG_TEST(packed_images_do_not_bleed),
        RIG_TEST(layers_blend_in_their_order),
        RIG_TEST(a_hud_follows_later_post_processing),
        RIG_TEST(targets_serve_as_outputs_and_as_atlases),
        RIG_TEST(moving_uploads_only_places),
        RIG_TEST(ids_follow_their_sprites),
        RIG_TEST(animations_keep_their_pace_and_end),
        RIG_TEST(picks_agree_with_the_picture),
        RIG_TEST(own_shaders_colour_and_move_sprites),
        RIG_TEST(bad_input_is_named),
        RIG_TEST(a_task_takes_another_def_and_calls_back_while_it_is_enabled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
