// Render targets: the pool of images, those that are kept, and how long each lasts.
#include "graph/graph.h"
#include "task_rig.h"

static void a_long_chain_shares_a_few_images_through_a_hundred_resizes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture target = create_target(rig, false);
    add_task(rig, task_def(rig, create_loose_scene(rig, (kish_color4){1, 1, 0, 1}), (kish_output){.target = target}));
    for (int i = 0; i < 4; i++) {
        kish_scene scene = create_loose_scene(rig, (kish_color4){0});
        add_screen(rig, scene, target);
        kish_release_texture(engine, target);
        target = create_target(rig, false);
        add_task(rig, task_def(rig, scene, (kish_output){.target = target}));
    }
    add_screen(rig, rig->scene, target);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 0);
    long bytes = 0;
    for (uint32_t i = 0; i < 100; i++) {
        assert_ok(rig, kish_resize_surface(engine, rig->surface, 8 + i % 10, 8 + i / 10));
        assert_ok(rig, kish_render_frame(engine, 0));
        assert_int_equal(kish_get_graph(engine)->pool.count, 4); // two pictures, their samples and a depth
        if (i == 1) bytes = rig->live_bytes;
    }
    assert_int_equal(rig->live_bytes, bytes);
    assert_int_equal(kish_get_texture_info(engine, target).width, 17);
}

static void a_screen_is_left_out_of_its_own_picture(void** state) {
    Rig* rig = *state;
    kish_texture target = create_target(rig, false);
    add_screen(rig, rig->scene, target);
    add_box(rig, flat_material(rig, 0, 1, 1), (kish_vec3){0, 0, 2});
    add_task(rig, task_def(rig, rig->scene, (kish_output){.target = target}));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 255);
}

static void a_kept_target_lasts_and_can_be_read(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture target = create_target(rig, true);
    static uint8_t texels[RIG_SIZE][RIG_SIZE][4];
    kish_read_target(engine, target, texels, sizeof texels);
    assert_error(rig, KISH_ERROR_NOT_WRITTEN, "no frame");
    kish_task task = add_task(
        rig, task_def(rig, create_loose_scene(rig, (kish_color4){1, 0, 1, 1}), (kish_output){.target = target}));
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_ok(rig, kish_destroy_task(engine, task));
    add_screen(rig, rig->scene, target);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 255);
    assert_ok(rig, kish_read_target(engine, target, texels, sizeof texels));
    assert_memory_equal(texels[5][5], "\xFF\0\xFF\xFF", 4);
    kish_read_target(engine, target, texels, sizeof texels - 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "room");
    kish_read_target(engine, create_target(rig, false), texels, sizeof texels);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "kept");
    kish_update_texture(engine, target, 0, 0, 1, 1, texels);
    assert_true(kish_get_error(engine)->code);
    kish_clear_error(engine);
}

static void a_target_tells_its_size_in_each_format(void** state) {
    Rig* rig = *state;
    static const uint64_t TEXEL_SIZES[] = {[KISH_FORMAT_RGBA8] = 4, [KISH_FORMAT_R16F] = 2,
                                           [KISH_FORMAT_R8] = 1,    [KISH_FORMAT_RGBA16F] = 8,
                                           [KISH_FORMAT_R32F] = 4,  [KISH_FORMAT_RGBA32F] = 16};
    kish_target_def def = kish_default_target_def();
    for (def.format = 0; def.format < KISH_COUNT(TEXEL_SIZES); def.format++) {
        kish_texture_info info = kish_get_texture_info(rig->engine, kish_create_render_target(rig->engine, &def));
        assert_int_equal(info.width, def.width);
        assert_int_equal(info.bytes, TEXEL_SIZES[def.format] * def.width * def.height);
    }
}

static void assert_kept(Rig* rig, kish_texture target, int x, uint32_t abgr) {
    static uint32_t texels[RIG_SIZE][RIG_SIZE];
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_ok(rig, kish_read_target(rig->engine, target, texels, sizeof texels));
    assert_int_equal(texels[MIDDLE][x], abgr);
}

static void a_kept_target_keeps_all_that_is_not_drawn_again(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture target = create_target(rig, true);
    kish_scene scene = create_loose_scene(rig, (kish_color4){1, 0, 0, 1});
    kish_render_task_def def = task_def(rig, scene, (kish_output){.target = target});
    kish_task task = add_task(rig, def);
    assert_kept(rig, target, 0, 0xFF0000FF);
    def.clearing = KISH_CLEAR_DEPTH;
    assert_ok(rig, kish_set_render_task(engine, task, &def));
    assert_kept(rig, target, 0, 0xFF0000FF);

    // One that has no depth draws straight into the picture, and not into its samples.
    kish_post_task_def copy = kish_default_post_task_def();
    copy.source = kish_create_solid_texture(engine, (kish_color4){0, 1, 0, 1}, KISH_COLOR_SPACE_SRGB);
    copy.output = (kish_output){.target = target, .viewport = {0, 0, 0.25F, 1}};
    kish_task stamp = kish_create_post_task(engine, &copy);
    assert_kept(rig, target, 0, 0xFF00FF00);
    assert_ok(rig, kish_destroy_task(engine, stamp));

    def.clearing = KISH_CLEAR_TO_COLOR;
    def.clear_color = (kish_color4){0, 0, 1, 1};
    def.output.viewport = (kish_viewport){0.75F, 0, 0.25F, 1};
    assert_ok(rig, kish_set_render_task(engine, task, &def));
    assert_kept(rig, target, 0, 0xFF00FF00);
    assert_kept(rig, target, MIDDLE, 0xFF0000FF);
    assert_kept(rig, target, RIG_SIZE - 1, 0xFFFF0000);
}

static void a_kept_target_is_blank_after_a_loss_and_its_readers_go_on(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    kish_set_clear_color(engine, rig->scene, (kish_color4){0, 0, 1, 1});
    kish_texture target = create_target(rig, true);
    kish_scene red = create_loose_scene(rig, (kish_color4){1, 0, 0, 1});
    kish_task once = add_task(rig, task_def(rig, red, (kish_output){.target = target}));
    add_screen(rig, rig->scene, target);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_ok(rig, kish_set_task_enabled(engine, once, false));
    assert_ok(rig, kish_lose_device(engine));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    assert_ok(rig, kish_set_task_enabled(engine, once, true));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

static void a_target_may_end_with_the_last_list_entry_that_held_it(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_task task = add_task(rig, task_def(rig, rig->scene, (kish_output){rig->surface}));
    kish_pbr_def def = kish_default_pbr_def();
    def.emissive_map.texture = create_target(rig, false);
    kish_material material = kish_create_pbr_material(engine, &def);
    kish_node box = add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    assert_ok(rig, kish_add_to_task(engine, task, box, material));
    assert_ok(rig, kish_release_material(engine, material));
    assert_ok(rig, kish_release_texture(engine, def.emissive_map.texture));
    assert_ok(rig, kish_destroy_node(engine, box));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    assert_null(kish_find(engine, NULL, def.emissive_map.texture.id));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_long_chain_shares_a_few_images_through_a_hundred_resizes),
        RIG_TEST(a_screen_is_left_out_of_its_own_picture),
        RIG_TEST(a_kept_target_lasts_and_can_be_read),
        RIG_TEST(a_kept_target_keeps_all_that_is_not_drawn_again),
        RIG_TEST(a_target_tells_its_size_in_each_format),
        RIG_TEST(a_kept_target_is_blank_after_a_loss_and_its_readers_go_on),
        RIG_TEST(a_target_may_end_with_the_last_list_entry_that_held_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
