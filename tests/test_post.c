// Post tasks: copies, how effects share passes, what they keep and what they refuse. The gallery holds their pictures
// to Babylon.js's.
#include "graph/graph.h"
#include "post_rig.h"

#include <kish/large_world.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LAST = RIG_SIZE - 1 };

static kish_task add_scene_task(Rig* rig, bool hdr, bool multisampled) {
    kish_scene_post_task_def def = kish_default_scene_post_task_def();
    def.hdr = hdr;
    def.multisampled = multisampled;
    return kish_create_scene_post_task(rig->engine, rig->scene, &def);
}

static const uint8_t* pixel_of(Picture picture, uint32_t x, uint32_t y) {
    return &picture.rgba[((size_t)y * picture.width + x) * 4];
}

static void a_copy_keeps_a_textures_bytes_and_takes_a_filter_a_viewport_and_a_blend(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    const uint8_t texels[] = {200, 100, 3, 255, 0, 50, 250, 128};
    kish_post_task_def def = copy_def(rig, kish_create_texture(engine, 1, 2, texels, KISH_COLOR_SPACE_SRGB));
    def.filter = KISH_FILTER_NEAREST;
    kish_task task = kish_create_post_task(engine, &def);
    assert_pixel(rig, 0, MIDDLE - 1, 200, 100, 3);
    assert_pixel(rig, 0, MIDDLE, 0, 50, 250);
    assert_int_equal(engine->order.count, 1);

    def.source = kish_create_texture(engine, 1, 2, texels, KISH_COLOR_SPACE_LINEAR);
    def.filter = KISH_FILTER_LINEAR;
    assert_ok(rig, kish_set_post_task(engine, task, &def));
    assert_pixel(rig, 0, MIDDLE, 97, 74, 130);

    kish_set_clear_color(engine, rig->scene, (kish_color4){1, 0, 0, 1});
    def.blend = KISH_BLEND_ALPHA;
    def.output.viewport = (kish_viewport){0.5F, 0, 0.5F, 1};
    assert_ok(rig, kish_set_post_task(engine, task, &def));
    assert_pixel(rig, MIDDLE - 1, LAST, 255, 0, 0);
    assert_pixel(rig, MIDDLE, LAST, 127, 25, 125);
}

static void a_copy_of_a_32_bit_target_is_exact(void** state) {
    Rig* rig = *state;
    kish_texture first = create_target(rig, KISH_FORMAT_RGBA32F, false),
                 second = create_target(rig, KISH_FORMAT_R32F, true);
    add_wgsl(rig, add_copy(rig, (kish_texture){0}, first), "fn fragment() -> vec4f { return vec4f(1e6 + pixel.x); }",
             NULL);
    add_copy(rig, first, second);
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    static float values[RIG_SIZE * RIG_SIZE];
    assert_ok(rig, kish_read_target(rig->engine, second, values, sizeof values));
    for (int x = 0; x < RIG_SIZE; x++) assert_true(values[x] == 1000000.5F + (float)x);

    kish_task task = add_copy(rig, (kish_texture){0}, (kish_texture){0});
    kish_effect effect = add_wgsl(
        rig, task, "fn fragment() -> vec4f { return (textureSample(big, big_sampler, uv) - 1000000.5) / 255; }",
        &(kish_shader_uniform){"big", KISH_SHADER_TEXTURE_2D});
    assert_ok(rig, kish_set_effect_texture(rig->engine, effect, "big", first, NULL));
    assert_pixel(rig, 40, 0, 40, 40, 40);
}

static void effects_run_in_order_and_share_a_pass_until_one_reads_its_neighbours(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_destroy_scene(engine, rig->scene);
    kish_task task = add_copy(rig, (kish_texture){0}, (kish_texture){0});
    kish_effect paint =
        add_wgsl(rig, task, "fn fragment() -> vec4f { return vec4f(select(vec3f(), tint, uv.x < .5), 1); }",
                 &(kish_shader_uniform){"tint", KISH_SHADER_VEC3, {2, 0, 0}});
    kish_effect grey = kish_add_black_and_white(engine, task, NULL);
    assert_pixel(rig, 0, 0, 77, 77, 77); // clamped between them, as an 8-bit image would be
    assert_int_equal(engine->order.count, 1);

    kish_effect mirror = add_wgsl(rig, task, "fn fragment() -> vec4f { return source(1 - uv); }", NULL);
    assert_ok(rig, kish_set_effect_floats(engine, paint, "tint", (float[]){0, 1, 0}, 3));
    assert_pixel(rig, LAST, 0, 150, 150, 150);
    assert_int_equal(engine->order.count, 2);

    assert_ok(rig, kish_set_effect_enabled(engine, grey, false));
    assert_pixel(rig, LAST, 0, 0, 255, 0);
    assert_ok(rig, kish_destroy_effect(engine, mirror));
    assert_pixel(rig, 0, 0, 0, 255, 0);
    assert_int_equal(kish_get_graph(engine)->pool.count, 0);

    kish_black_and_white_def half = kish_default_black_and_white_def();
    half.degree = 0.5F;
    for (int i = 0; i < 2; i++) kish_add_black_and_white(engine, task, &half);
    assert_pixel(rig, 0, 0, 113, 177, 113);
    assert_ok(rig, kish_destroy_task(engine, task));
    kish_destroy_effect(engine, grey);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "effect");
}

static void a_discarded_pixel_keeps_what_the_output_held(void** state) {
    Rig* rig = *state;
    kish_set_clear_color(rig->engine, rig->scene, (kish_color4){0, 0, 1, 1});
    add_wgsl(rig, add_copy(rig, (kish_texture){0}, (kish_texture){0}),
             "fn fragment() -> vec4f { if uv.y < .5 { discard; } return vec4f(1); }", NULL);
    assert_pixel(rig, 0, 0, 0, 0, 255);
    assert_pixel(rig, 0, LAST, 255, 255, 255);
}

static void a_scenes_task_tone_maps_as_its_materials_do_and_follows_it(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    add_box(rig, flat_material(rig, 0.9F, 0.5F, 0.2F), (kish_vec3){0});
    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_ACES;
    processing.contrast = 1.3F;
    kish_set_image_processing(engine, rig->scene, &processing);
    Picture plain = draw_picture(rig);
    const uint8_t* expected = pixel_of(plain, MIDDLE, MIDDLE);
    kish_task task = kish_create_scene_post_task(engine, rig->scene, NULL);
    kish_effect depth =
        add_wgsl(rig, task, "fn fragment() -> vec4f { return textureSample(depth, depth_sampler, uv).rrra / 10; }",
                 &(kish_shader_uniform){"depth", KISH_SHADER_TEXTURE_2D});
    kish_set_effect_texture(engine, depth, "depth", kish_get_scene_depth(engine, task), NULL);
    kish_set_effect_enabled(engine, depth, false);
    int frames = 0;
    kish_on_before_render(engine, rig->scene, count_frame, &frames);
    assert_pixel(rig, MIDDLE, MIDDLE, expected[0], expected[1], expected[2]);
    assert_int_equal(engine->order.count, 2);
    assert_int_equal(frames, 1);
    free(plain.rgba);

    kish_scene_post_task_def def = kish_default_scene_post_task_def();
    def.hdr = false;
    assert_ok(rig, kish_set_scene_post_task(engine, task, &def));
    kish_set_effect_enabled(engine, depth, true);
    assert_pixel(rig, MIDDLE, MIDDLE, 115, 115, 115);

    kish_scene other = kish_create_scene(engine, rig->surface);
    kish_set_clear_color(engine, other, (kish_color4){0, 1, 0, 1});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    assert_int_equal(frames, 2);
    kish_set_scene_surface(engine, rig->scene, rig->surface);
    assert_pixel(rig, MIDDLE, MIDDLE, 115, 115, 115);
    kish_destroy_scene(engine, rig->scene);
    assert_ok(rig, kish_render_frame(engine, 0));
}

static kish_depth_of_field_def wide_lens(void) {
    kish_depth_of_field_def def = kish_default_depth_of_field_def();
    def.focus_distance = 4;
    def.f_stop = 0.1F;
    def.blur_level = KISH_BLUR_MEDIUM;
    return def;
}

static void a_transparent_background_stays_so_and_gives_the_same_colours(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    assert_ok(rig, kish_resize_surface(engine, rig->surface, 128, 128));
    add_box(rig, flat_material(rig, 0.8F, 0.8F, 0.8F), (kish_vec3){0});
    kish_task task = add_scene_task(rig, false, true);
    kish_depth_of_field_def lens = wide_lens();
    kish_effect focus = kish_add_depth_of_field(engine, task, &lens);
    kish_add_bloom(engine, task, NULL);
    Picture opaque = draw_picture(rig);
    assert_int_equal(pixel_of(opaque, 0, 0)[3], 255);
    assert_int_equal(pixel_of(opaque, 64, 64)[3], 255);
    kish_set_clear_color(engine, rig->scene, (kish_color4){0});
    Picture clear = draw_picture(rig);
    assert_true(rmse_between(opaque, clear) < 1);
    assert_int_equal(pixel_of(clear, 0, 0)[3], 0);
    assert_int_in_range(pixel_of(clear, 64, 64)[3], 240, 255); // the box is out of focus
    const uint8_t* glow = pixel_of(clear, 64, 36);
    assert_int_in_range(glow[0], 2, 60);
    assert_int_in_range(glow[3], glow[0] - 1, 80);
    free(opaque.rgba);

    lens.focus_distance = 4.5F; // the box's front
    assert_ok(rig, kish_set_depth_of_field(engine, focus, &lens));
    Picture sharp = draw_picture(rig);
    assert_true(rmse_between(sharp, clear) > 2);
    assert_int_equal(pixel_of(sharp, 64, 64)[3], 255);
    free(sharp.rgba);
    free(clear.rgba);
}

static void a_steady_frame_makes_nothing_and_resizes_leave_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_set_clear_color(engine, rig->scene, (kish_color4){0.4F, 0.4F, 0.4F, 1});
    kish_task task = add_scene_task(rig, false, true);
    kish_depth_of_field_def lens = wide_lens();
    kish_add_taa(engine, task, NULL);
    kish_add_depth_of_field(engine, task, &lens);
    kish_bloom_def bloom = kish_default_bloom_def();
    bloom.threshold = 0;
    kish_effect effect = kish_add_bloom(engine, task, &bloom);
    for (int i = 0; i < 3; i++) assert_pixel(rig, 0, 0, 128, 128, 128);
    uint32_t images = kish_get_graph(engine)->pool.count;
    long blocks = rig->live_blocks;
    for (uint32_t i = 0; i < 100; i++) {
        assert_ok(rig, kish_resize_surface(engine, rig->surface, 1 + i % 37, 1 + i % 23));
        assert_pixel(rig, 0, 0, 128, 128, 128);
    }
    assert_ok(rig, kish_resize_surface(engine, rig->surface, RIG_SIZE, RIG_SIZE));
    for (int i = 0; i < 2; i++) assert_pixel(rig, LAST, LAST, 128, 128, 128);
    assert_int_equal(kish_get_graph(engine)->pool.count, images);
    assert_int_equal(rig->live_blocks, blocks);

    long allocations = rig->allocations;
    bloom.weight = 1;
    assert_ok(rig, kish_set_bloom(engine, effect, &bloom));
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_int_equal(rig->allocations, allocations);
    assert_int_equal(kish_get_stats(engine).gpu_objects_created, 0);
    assert_pixel(rig, 0, 0, 204, 204, 204);
}

// Pixels that are neither black nor white.
static int count_greys(Rig* rig) {
    Picture picture = draw_picture(rig);
    int count = 0;
    for (size_t i = 0; i < (size_t)RIG_SIZE * RIG_SIZE; i++)
        count += picture.rgba[i * 4] > 8 && picture.rgba[i * 4] < 240;
    free(picture.rgba);
    return count;
}

static void taa_smooths_edges_while_the_camera_rests(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0});
    kish_set_rotation(engine, box, kish_quat_from_euler(0, 0, 0.4F));
    kish_effect taa = kish_add_taa(engine, add_scene_task(rig, false, false), NULL);
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    for (int round = 0; round < 3; round++) {
        assert_int_equal(count_greys(rig), 0);
        for (int i = 0; i < 24; i++) assert_ok(rig, kish_render_frame(engine, 0));
        assert_int_in_range(count_greys(rig), 40, 90); // the outline is about 68 pixels long
        if (round == 0) kish_set_position(engine, rig->camera, (kish_vec3){0.3F, 0, -5});
        if (round == 1) assert_ok(rig, kish_lose_device(engine));
    }
    kish_set_effect_enabled(engine, taa, false);
    assert_int_equal(count_greys(rig), 0);
    kish_set_effect_enabled(engine, taa, true);
    assert_int_equal(count_greys(rig), 0);
}

static void effects_take_the_targets_of_your_own_tasks(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0});
    kish_set_rotation(engine, box, kish_quat_from_euler(0, 0, 0.4F));
    kish_target_def target = kish_channel_target_def(KISH_CHANNEL_COLOR, rig->surface);
    kish_render_task_def render = kish_default_render_task_def();
    render.scene = rig->scene;
    render.output.target = kish_create_render_target(engine, &target);
    kish_task task = add_copy(rig, render.output.target, (kish_texture){0});
    kish_taa_def taa = kish_default_taa_def();
    taa.render_task = kish_create_render_task(engine, &render);
    taa.factor = 0.5F;
    kish_add_taa(engine, task, &taa);
    for (int i = 0; i < 3; i++) assert_ok(rig, kish_render_frame(engine, 0));
    assert_int_in_range(count_greys(rig), 20, 90);

    kish_geometry_task_def geometry = kish_default_geometry_task_def();
    geometry.scene = rig->scene;
    geometry.channels[0] =
        (kish_channel_output){KISH_CHANNEL_NORMALIZED_DEPTH, create_target(rig, KISH_FORMAT_R32F, false)};
    kish_create_geometry_task(engine, &geometry);
    kish_depth_of_field_def lens = kish_default_depth_of_field_def();
    lens.depth = geometry.channels[0].target;
    lens.depth_near = kish_get_lens(engine, rig->camera).near_plane;
    lens.depth_far = kish_get_lens(engine, rig->camera).far_plane;
    kish_effect circle = kish_add_circle_of_confusion(engine, task, &lens);
    assert_pixel(rig, MIDDLE, MIDDLE, 130, 130, 130); // 50 / 1.4 * 50 / 1950 * (1 - 2 / 4.5)
    lens.focus_distance = 4.5F;
    assert_ok(rig, kish_set_circle_of_confusion(engine, circle, &lens));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
}

static void bad_options_are_named(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture target = create_target(rig, KISH_FORMAT_R32F, true);
    kish_post_task_def def = copy_def(rig, target);
    def.output = (kish_output){.target = target};
    kish_create_post_task(engine, &def);
    assert_error(rig, KISH_ERROR_CYCLE, "reads the target that it writes");
    def.blend = KISH_BLEND_ADDITIVE;
    kish_create_post_task(engine, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "32-bit");
    kish_create_scene_post_task(engine, kish_create_scene(engine, (kish_surface){0}), NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "needs an output");

    kish_task task = add_copy(rig, (kish_texture){0}, target);
    kish_bloom_def bloom = kish_default_bloom_def();
    bloom.kernel = 513;
    assert_int_equal(kish_add_bloom(engine, task, &bloom).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "kernel is 513, and must be from 0 to 512");
    kish_blur_def blur = kish_default_blur_def();
    blur.direction_y = NAN;
    kish_add_blur(engine, task, &blur);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "direction");
    kish_add_highlights(engine, task, &(kish_highlights_def){0});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "default");
    kish_add_depth_of_field(engine, task, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no depths");
    kish_depth_of_field_def lens = kish_default_depth_of_field_def();
    lens.focus_distance = 0.04F;
    kish_add_circle_of_confusion(engine, task, &lens);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "beyond the focal length");
    kish_add_taa(engine, task, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "render_task");

    add_wgsl(rig, task, "fn fragment() -> vec4f {\n    return colour;\n}", NULL);
    assert_error(rig, KISH_ERROR_SHADER, "mine:2:");
    add_wgsl(rig, task, "fn main() -> vec4f { return color; }", NULL);
    assert_error(rig, KISH_ERROR_SHADER, "must define fn fragment");
    assert_ok(rig, kish_render_frame(engine, 0));
    kish_effect effect = kish_add_anaglyph(engine, task, target);
    kish_set_bloom(engine, effect, NULL);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "another kind");
    assert_int_equal(kish_render_frame(engine, 0), KISH_ERROR_CYCLE);
    assert_error(rig, KISH_ERROR_CYCLE, "own output");
}

static void running_out_of_memory_anywhere_leaks_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_set_clear_color(engine, rig->scene, (kish_color4){0.4F, 0.4F, 0.4F, 1});
    for (long nth = 1, spent = 1; spent >= nth - 1; nth++) {
        long before = rig->allocations;
        rig->fail_allocation = before + nth;
        kish_task task = add_scene_task(rig, false, false);
        kish_add_depth_of_field(engine, task, NULL);
        kish_effect taa = kish_add_taa(engine, task, NULL);
        kish_render_frame(engine, 0);
        spent = rig->allocations - before;
        rig->fail_allocation = 0;
        if (taa.id) kish_set_taa(engine, taa, NULL); // forgets the failed frame
        kish_clear_error(engine);
        assert_pixel(rig, 0, 0, 102, 102, 102);
        if (task.id) kish_destroy_task(engine, task);
    }
}

static void taa_settles_while_surfaces_are_drawn_in_turn(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0});
    kish_set_rotation(engine, box, kish_quat_from_euler(0, 0, 0.4F));
    kish_surface surfaces[] = {rig->surface, kish_create_offscreen(engine, 8, 8)};
    for (int follows = 0; follows < 2; follows++) {
        kish_scene_post_task_def def = kish_default_scene_post_task_def();
        def.hdr = def.multisampled = false;
        if (!follows) def.output.surface = rig->surface;
        kish_task task = kish_create_scene_post_task(engine, rig->scene, &def);
        kish_add_taa(engine, task, NULL);
        for (int i = 0; i < 48; i++) assert_ok(rig, kish_render_surfaces(engine, 0, &surfaces[i % 2], 1));
        assert_int_in_range(count_greys(rig), 40, 90);
        kish_destroy_task(engine, task);
    }
}

static void a_chain_draws_the_same_far_away_and_taa_sees_a_jump_that_the_origin_follows(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0});
    kish_task task = add_scene_task(rig, false, false);
    kish_add_depth_of_field(engine, task, NULL);
    kish_add_taa(engine, task, NULL);
    Picture near = draw_picture(rig);
    kish_set_anchor(engine, box, (kish_dvec3){1 << 24, 0, 0});
    kish_set_anchor(engine, rig->camera, (kish_dvec3){1 << 24, 0, 0});
    Picture far = draw_picture(rig);
    assert_true(rmse_from_blank(near) > 20 && rmse_between(near, far) == 0);
    kish_set_anchor(engine, rig->camera, (kish_dvec3){1 << 25, 0, 0});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    free(near.rgba);
    free(far.rgba);
}

static void an_effect_takes_integers_and_cubes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    const kish_shader_uniform uniforms[] = {
        {"sky", KISH_SHADER_TEXTURE_CUBE}, {"side", KISH_SHADER_I32, {1}}, {"masks", KISH_SHADER_U32, .length = 2}};
    const char* wgsl = "fn fragment() -> vec4f {\n"
                       "    let seen = textureSampleLevel(sky, sky_sampler, vec3f(f32(side), 0, 0), 0);\n"
                       "    return vec4f(seen.r, f32(masks[1] & 255) / 255, f32(masks[1] >> 24) / 255, 1);\n"
                       "}";
    kish_shader shader = kish_create_effect_shader(engine, &(kish_shader_source){wgsl, "mine", uniforms, 3});
    kish_effect effect = kish_add_effect(engine, add_copy(rig, (kish_texture){0}, (kish_texture){0}), shader);
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    assert_pixel(rig, 0, 0, 255, 0, 0);
    const uint8_t faces[6][4] = {{10}, {90}};
    assert_ok(rig,
              kish_set_effect_cube_texture(engine, effect, "sky", kish_create_cube_texture(engine, 1, faces), NULL));
    assert_pixel(rig, 0, 0, 10, 0, 0);
    assert_ok(rig, kish_set_effect_integer(engine, effect, "side", -1));
    assert_ok(rig, kish_set_effect_integers(engine, effect, "masks", (int32_t[]){0, 0x70000021}, 2));
    assert_pixel(rig, 0, 0, 90, 0x21, 0x70);
    assert_ok(rig, kish_lose_device(engine));
    assert_pixel(rig, 0, 0, 90, 0x21, 0x70);
    assert_int_equal(kish_set_effect_float(engine, effect, "side", 1), KISH_ERROR_INVALID_ARGUMENT);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "side");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_copy_keeps_a_textures_bytes_and_takes_a_filter_a_viewport_and_a_blend),
        RIG_TEST(a_copy_of_a_32_bit_target_is_exact),
        RIG_TEST(effects_run_in_order_and_share_a_pass_until_one_reads_its_neighbours),
        RIG_TEST(a_discarded_pixel_keeps_what_the_output_held),
        RIG_TEST(a_scenes_task_tone_maps_as_its_materials_do_and_follows_it),
        RIG_TEST(a_transparent_background_stays_so_and_gives_the_same_colours),
        RIG_TEST(a_steady_frame_makes_nothing_and_resizes_leave_nothing),
        RIG_TEST(taa_smooths_edges_while_the_camera_rests),
        RIG_TEST(effects_take_the_targets_of_your_own_tasks),
        RIG_TEST(bad_options_are_named),
        RIG_TEST(running_out_of_memory_anywhere_leaks_nothing),
        RIG_TEST(taa_settles_while_surfaces_are_drawn_in_turn),
        RIG_TEST(a_chain_draws_the_same_far_away_and_taa_sees_a_jump_that_the_origin_follows),
        RIG_TEST(an_effect_takes_integers_and_cubes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
