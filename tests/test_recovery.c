// Losing the device. The gallery's test also takes each scene through a loss.
#include "support.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

static kish_texture add_textured_box(Rig* rig, kish_color4 color) {
    kish_pbr_def def = kish_default_pbr_def();
    def.base_color = (kish_color4){0, 0, 0, 1};
    def.emissive = (kish_color3){1, 1, 1};
    def.emissive_map.texture = kish_create_solid_texture(rig->engine, color, KISH_COLOR_SPACE_SRGB);
    add_box(rig, kish_create_pbr_material(rig->engine, &def), (kish_vec3){0});
    return def.emissive_map.texture;
}

static void count_loss(kish_engine* engine, void* counts) {
    (void)engine;
    ((int*)counts)[0]++;
}

static void count_recovery(kish_engine* engine, void* counts) {
    (void)engine;
    ((int*)counts)[1]++;
}

static void a_hundred_losses_leak_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    int counts[2] = {0};
    kish_recovery_def def = {kish_default_recovery_def().cookie, count_loss, count_recovery, counts};
    assert_ok(rig, kish_keep_recoverable(engine, &def));
    kish_standard_def paint = kish_default_standard_def();
    paint.emissive = (kish_color3){1, 1, 1};
    kish_material material = kish_create_standard_material(engine, &paint);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    static uint8_t white[512][512][4];
    maps.diffuse.texture =
        kish_create_texture(engine, 512, 512, memset(white, 255, sizeof white), KISH_COLOR_SPACE_LINEAR);
    assert_ok(rig, kish_set_standard_maps(engine, material, &maps));
    add_box(rig, material, (kish_vec3){0});
    assert_ok(rig, kish_set_task_timing(engine, true));
    assert_ok(rig, kish_render_frame(engine, 0));

    long bytes = 0;
    size_t heap = 0;
    for (int i = 0; i < 100; i++) {
        assert_ok(rig, kish_lose_device(engine));
        assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 255);
        if (i != 9) continue;
        bytes = rig->live_bytes;
        heap = mallinfo2().uordblks + mallinfo2().hblkhd;
    }
    assert_true(counts[0] == 100 && counts[1] == 100);
    assert_int_equal(rig->live_bytes, bytes);
    // That takes in the driver, where a device that lived on would hold megabytes.
    assert_true(mallinfo2().uordblks + mallinfo2().hblkhd < heap + (1 << 20));
}

static void lose_device(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds, (void)user;
    kish_lose_device(engine);
}

static void an_updated_texture_comes_back_as_it_last_was(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture texture = add_textured_box(rig, (kish_color4){1, 0, 0, 1});
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    assert_false(kish_is_recoverable(engine));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_ok(rig, kish_update_texture(engine, texture, 0, 0, 1, 1, "\0\xFF\0\xFF"));
    assert_false(kish_is_recoverable(engine));
    kish_listener loser = kish_on_before_render(engine, rig->scene, lose_device, NULL);
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    assert_true(kish_is_recoverable(engine));
    assert_ok(rig, kish_destroy_listener(engine, loser));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    assert_int_not_equal(kish_get_stats(engine).gpu_objects_created, 0);
}

static void a_texture_without_a_copy_is_named_and_the_rest_draws(void** state) {
    Rig* rig = *state;
    assert_ok(rig, kish_keep_recoverable(rig->engine, NULL));
    add_box(rig, flat_material(rig, 0, 0, 1), (kish_vec3){0, 0, 2});
    add_textured_box(rig, (kish_color4){1, 0, 0, 1});
    wgpuDeviceDestroy(kish_get_webgpu(rig->engine).device);
    assert_int_equal(kish_render_frame(rig->engine, 0), KISH_ERROR_DEVICE_LOST);
    assert_error(rig, KISH_ERROR_DEVICE_LOST, "load it again");
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);
}

static void without_recovery_each_frame_says_that_the_device_is_lost(void** state) {
    Rig* rig = *state;
    add_box(rig, flat_material(rig, 0, 0, 1), (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);
    wgpuDeviceDestroy(kish_get_webgpu(rig->engine).device);
    for (int i = 0; i < 2; i++) assert_int_equal(kish_render_frame(rig->engine, 0), KISH_ERROR_DEVICE_LOST);
    kish_clear_error(rig->engine);
}

static void a_hosts_device_is_refused(void** state) {
    Rig guest;
    open_rig_on_device(&guest, NULL, kish_get_webgpu(((Rig*)*state)->engine));
    kish_keep_recoverable(guest.engine, NULL);
    assert_error(&guest, KISH_ERROR_UNSUPPORTED, "host's device");
    close_rig(&guest);
}

static void keep_hit(kish_engine* engine, kish_result result, const kish_hit* hit, void* mesh) {
    (void)engine;
    if (!result) *(kish_node*)mesh = hit->mesh;
}

static void a_pick_under_way_is_answered(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    kish_node box = add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0}), picked = {0};
    assert_ok(rig, kish_start_picking(engine, rig->scene, MIDDLE, MIDDLE, NULL, keep_hit, &picked));
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_ok(rig, kish_lose_device(engine));
    for (int i = 0; i < 2; i++) assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_int_equal(picked.id, box.id);
}

static void calls_between_a_loss_and_the_next_frame_do_not_hinder_recovery(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    kish_texture texture = add_textured_box(rig, (kish_color4){1, 0, 0, 1});
    static uint8_t pixels[RIG_SIZE][RIG_SIZE][4];
    for (int call = 0; call < 7; call++) {
        assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
        assert_ok(rig, kish_lose_device(engine));
        if (call == 0) kish_read_pixels(engine, rig->surface, pixels, sizeof pixels);
        if (call == 1) kish_pick(engine, rig->scene, MIDDLE, MIDDLE, NULL, &(kish_hit){0});
        if (call == 2) kish_create_texture(engine, RIG_SIZE, RIG_SIZE, pixels, KISH_COLOR_SPACE_SRGB);
        if (call == 3) kish_create_studio_environment(engine);
        if (call == 4) kish_resize_surface(engine, rig->surface, 8, 8);
        if (call == 5) kish_wait_for_gpu(engine);
        if (call == 6) kish_update_texture(engine, texture, 0, 0, 1, 1, pixels);
        if (call < 5) assert_error(rig, KISH_ERROR_DEVICE_LOST, "was lost");
    }
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

static void loads_go_on_through_losses(void** state) {
    Rig* rig = *state;
    kish_engine_def def = kish_default_engine_def();
    def.worker_count = 0; // so that each frame does a stage
    close_rig(rig);
    open_rig(rig, &def);
    kish_engine* engine = rig->engine;
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    kish_pbr_def paint = kish_default_pbr_def();
    paint.base_color_map.texture =
        kish_start_loading_texture(engine, SOURCE_DIR "/examples/assets/tile.png", KISH_COLOR_SPACE_SRGB, NULL);
    add_box(rig, kish_create_pbr_material(engine, &paint), (kish_vec3){0});
    kish_set_environment(engine, rig->scene,
                         kish_start_loading_environment(engine, SOURCE_DIR "/examples/assets/sky.env", NULL));
    kish_start_loading_gltf(engine, SOURCE_DIR "/examples/assets/showcase.glb", NULL);
    kish_start_loading_hdr_environment(engine, SOURCE_DIR "/examples/assets/dusk.hdr", 16, NULL);
    for (int i = 0; i < 4; i++) {
        assert_ok(rig, kish_lose_device(engine));
        assert_ok(rig, kish_render_frame(engine, 0));
    }
    assert_int_equal(kish_poll_loads(engine), 0);
    Picture picture = draw_picture(rig);
    assert_true(rmse_from_blank(picture) > 10);
    free(picture.rgba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_hundred_losses_leak_nothing),
        RIG_TEST(an_updated_texture_comes_back_as_it_last_was),
        RIG_TEST(a_texture_without_a_copy_is_named_and_the_rest_draws),
        RIG_TEST(without_recovery_each_frame_says_that_the_device_is_lost),
        RIG_TEST(a_hosts_device_is_refused),
        RIG_TEST(a_pick_under_way_is_answered),
        RIG_TEST(calls_between_a_loss_and_the_next_frame_do_not_hinder_recovery),
        RIG_TEST(loads_go_on_through_losses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
