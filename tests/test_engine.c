// Creating engines, their hooks and errors, and surfaces.
#include "gpu/sampler.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const kish_vec3 ORIGIN = {0, 0, 0};

static void bad_settings_are_named(void** state) {
    (void)state;
    kish_error error;
    assert_null(kish_create_engine(&(kish_engine_def){0}, &error));
    assert_int_equal(error.code, KISH_ERROR_INVALID_ARGUMENT);
    assert_non_null(strstr(error.message, "kish_default_"));

    kish_engine_def def = kish_default_engine_def();
    def.msaa_samples = 3;
    assert_null(kish_create_engine(&def, &error));
    assert_non_null(strstr(error.message, "msaa_samples"));

    def = kish_default_engine_def();
    def.adapter_name = "no such card";
    assert_null(kish_create_engine(&def, &error));
    assert_string_equal(kish_result_name(error.code), "KISH_ERROR_NO_ADAPTER");
    assert_non_null(strstr(kish_result_text(error.code), "adapter"));
    assert_non_null(strstr(error.message, "llvmpipe"));
}

static void an_adapter_is_found_by_name(void** state) {
    (void)state;
    kish_engine_def def = kish_default_engine_def();
    def.adapter_name = "LLVMpipe";
    kish_engine* engine = kish_create_engine(&def, NULL);
    assert_non_null(strstr(kish_get_adapter_name(engine), "Mesa 26.2"));
    kish_destroy_engine(engine);
}

static void stale_foreign_and_mistyped_handles_are_refused(void** state) {
    Rig* rig = *state;
    kish_node old = kish_create_transform_node(rig->engine, NULL);
    assert_ok(rig, kish_destroy_node(rig->engine, old));
    kish_node reborn = kish_create_transform_node(rig->engine, NULL);
    assert_int_equal((uint32_t)reborn.id, (uint32_t)old.id);
    assert_int_equal(kish_set_position(rig->engine, old, ORIGIN), KISH_ERROR_INVALID_HANDLE);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "node handle is stale");

    kish_release_material(rig->engine, (kish_material){rig->scene.id});
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "material");
    kish_set_camera(rig->engine, rig->scene, reborn);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "no camera");
    kish_destroy_scene(rig->engine, (kish_scene){UINT64_MAX});
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "scene");

    Rig other;
    open_rig(&other, NULL);
    kish_set_camera(rig->engine, other.scene, rig->camera);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "another engine");
    close_rig(&other);
}

static void a_null_handle_keeps_the_failure_that_it_came_from(void** state) {
    Rig* rig = *state;
    kish_asset asset = kish_load_gltf(rig->engine, "absent.glb", NULL);
    assert_int_equal(kish_add_to_scene(rig->engine, rig->scene, kish_get_asset_root(rig->engine, asset)),
                     KISH_ERROR_NOT_FOUND);
    assert_error(rig, KISH_ERROR_NOT_FOUND, "absent.glb");
    kish_add_to_scene(rig->engine, rig->scene, (kish_node){0});
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "null");
}

static void note_code(void* user, kish_log_level level, kish_result code, const char* message) {
    if (level == KISH_LOG_ERROR && *message) *(kish_result*)user = code;
}

static void the_log_hook_hears_failures(void** state) {
    (void)state;
    kish_result heard = KISH_OK;
    kish_engine_def def = kish_default_engine_def();
    def.logger = (kish_logger){note_code, &heard};
    Rig rig;
    open_rig(&rig, &def);
    assert_true(kish_is_software_adapter(rig.engine));
    kish_set_position(rig.engine, rig.camera, (kish_vec3){NAN, 0, 0});
    assert_int_equal(heard, KISH_ERROR_INVALID_ARGUMENT);
    close_rig(&rig);
}

static int count_partly_covered(Rig* rig) {
    kish_set_rotation(rig->engine, add_box(rig, flat_material(rig, 1, 1, 1), ORIGIN), kish_quat_from_euler(0, 0, 0.3F));
    Picture picture = draw_picture(rig);
    int count = 0;
    for (size_t i = 0; i < (size_t)RIG_SIZE * RIG_SIZE; i++) count += picture.rgba[i * 4] % 255 != 0;
    free(picture.rgba);
    return count;
}

static void two_engines_draw_side_by_side_with_their_own_sample_counts(void** state) {
    kish_engine_def def = kish_default_engine_def();
    def.msaa_samples = 1;
    Rig jagged;
    open_rig(&jagged, &def);
    assert_true(count_partly_covered(*state) > 20);
    assert_int_equal(count_partly_covered(&jagged), 0);
    assert_pixel(&jagged, 32, 32, 255, 255, 255);
    close_rig(&jagged);
}

static void a_surface_can_be_resized_read_and_refused(void** state) {
    Rig* rig = *state;
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0, -1.7F, 0});
    assert_ok(rig, kish_resize_surface(rig->engine, rig->surface, 37, 2100));
    assert_pixel(rig, 36, 2099, 255, 0, 0);
    assert_pixel(rig, 0, 0, 0, 0, 0);

    kish_resize_surface(rig->engine, rig->surface, 0, 10);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "empty");
    kish_resize_surface(rig->engine, rig->surface, 1000000, 10);
    assert_error(rig, KISH_ERROR_LIMIT, "1000000");
    kish_read_pixels(rig->engine, rig->surface, (char[4]){0}, 4);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "room");
    assert_pixel(rig, 36, 2099, 255, 0, 0);

    assert_ok(rig, kish_destroy_surface(rig->engine, rig->surface));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_int_equal(kish_run_engine(rig->engine), KISH_ERROR_INVALID_HANDLE); // it could never end
}

static void a_saved_png_holds_the_frame_and_follows_a_link(void** state) {
    Rig* rig = *state;
    count_partly_covered(rig);
    write_text("old.png", "old");
    assert_int_equal(chmod("old.png", 0640) | symlink("old.png", "link.png"), 0);
    assert_ok(rig, kish_save_png(rig->engine, rig->surface, "link.png"));
    Picture drawn = read_picture(rig), saved = load_picture("old.png");
    assert_true(rmse_between(drawn, saved) == 0 && rmse_from_blank(saved) > 10);
    struct stat status;
    assert_int_equal(stat("old.png", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    free(drawn.rgba);
    free(saved.rgba);

    kish_save_png(rig->engine, rig->surface, "absent/out.png");
    assert_error(rig, KISH_ERROR_IO, "absent/out.png: cannot write it: No such file");
    kish_save_png(rig->engine, rig->surface, "/dev/full");
    assert_error(rig, KISH_ERROR_IO, "No space");
}

static void a_host_can_bring_its_device_and_texture(void** state) {
    kish_webgpu webgpu = kish_get_webgpu(((Rig*)*state)->engine);
    Rig guest = {.engine = kish_create_engine_on_device(NULL, (kish_webgpu){.device = webgpu.device}, NULL)};
    WGPUTextureDescriptor descriptor = {.usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc,
                                        .dimension = WGPUTextureDimension_2D,
                                        .size = {20, 10, 1},
                                        .format = WGPUTextureFormat_BGRA8Unorm,
                                        .mipLevelCount = 1,
                                        .sampleCount = 1};
    WGPUTexture texture = wgpuDeviceCreateTexture(webgpu.device, &descriptor);
    guest.surface = kish_create_offscreen(guest.engine, 9, 9);
    guest.scene = kish_create_scene(guest.engine, guest.surface);
    add_box(&guest, flat_material(&guest, 1, 0.5F, 0), ORIGIN);
    kish_create_default_camera(guest.engine, guest.scene);
    assert_pixel(&guest, 4, 4, 255, 128, 0);

    assert_ok(&guest, kish_set_surface_texture(guest.engine, guest.surface, texture));
    assert_pixel(&guest, 10, 5, 255, 128, 0);
    assert_pixel(&guest, 19, 9, 51, 51, 77);
    kish_set_surface_texture(guest.engine, guest.surface, NULL);
    assert_error(&guest, KISH_ERROR_INVALID_ARGUMENT, "texture");

    wgpuTextureDestroy(texture);
    wgpuTextureRelease(texture);
    assert_int_equal(kish_render_frame(guest.engine, 0), KISH_ERROR_GPU);
    assert_int_equal(kish_save_png(guest.engine, guest.surface, "out.png"), KISH_ERROR_GPU);
    kish_destroy_engine(guest.engine);
}

static void stop_at_the_third_frame(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds;
    assert_int_equal(kish_render_frame(engine, 0), KISH_ERROR_INVALID_ARGUMENT);
    if (++*(int*)user % 3 == 0) kish_stop_engine(engine);
}

static void the_loop_runs_until_stopped_and_can_run_again(void** state) {
    Rig* rig = *state;
    int frames = 0;
    kish_on_before_render(rig->engine, rig->scene, stop_at_the_third_frame, &frames);
    assert_ok(rig, kish_run_engine(rig->engine));
    assert_int_equal(frames, 3);
    assert_int_equal(kish_start_engine(rig->engine), KISH_OK);
    rig->engine = NULL;
    assert_int_equal(frames, 6);
}

static bool build_and_draw(Rig* rig) {
    kish_engine* engine = rig->engine;
    kish_scene scene = kish_create_scene(engine, rig->surface);
    kish_asset model = kish_load_gltf(engine, SOURCE_DIR "/examples/assets/knot.glb", NULL);
    kish_add_to_scene(engine, scene, kish_clone_node(engine, kish_get_asset_root(engine, model)));
    kish_add_to_scene(engine, scene, kish_create_sphere(engine, NULL, kish_create_standard_material(engine, NULL)));
    kish_add_to_scene(engine, scene, kish_create_point_light(engine, (kish_vec3){0, 3, -3}, 10));
    kish_attach_control(engine, kish_create_default_camera(engine, scene), scene, NULL);
    kish_render_frame(engine, 0);
    return kish_get_error(engine)->code == KISH_OK;
}

static void hear_out_of_memory(void* user, kish_log_level level, kish_result code, const char* message) {
    (void)level, (void)message;
    *(bool*)user |= code == KISH_ERROR_OUT_OF_MEMORY;
}

// A stride keeps it quick, and shares no factor with the loader's patterns of allocation.
static void running_out_of_memory_is_an_error_and_leaks_nothing(void** state) {
    kish_webgpu webgpu = kish_get_webgpu(((Rig*)*state)->engine);
    for (long nth = 1;; nth += 7) {
        bool heard = false;
        kish_engine_def def = kish_default_engine_def();
        def.worker_count = 0;
        def.logger = (kish_logger){hear_out_of_memory, &heard};
        Rig rig;
        open_rig_on_device(&rig, &def, webgpu);
        rig.fail_allocation = rig.allocations + nth;
        bool drew = build_and_draw(&rig);
        bool starved = rig.allocations >= rig.fail_allocation;
        if (heard != starved || drew == starved)
            fail_msg("allocation %ld: %s", nth, kish_get_error(rig.engine)->message);
        close_rig(&rig);
        if (!starved) break;
    }
}

static void note_idle(WGPUQueueWorkDoneStatus status, void* is_idle, void* unused) {
    (void)status, (void)unused;
    *(bool*)is_idle = true;
}

// Or lavapipe would now and then sample wrongly. wgpu-native calls back only when it is polled.
static void only_a_new_sampler_waits_for_a_software_device(void** state) {
    Rig* rig = *state;
    add_box(rig, flat_material(rig, 1, 0, 0), ORIGIN);
    assert_ok(rig, kish_resize_surface(rig->engine, rig->surface, 2048, 2048));
    WGPUQueue queue = kish_gpu(rig->engine)->device.queue;
    static bool is_idle;
    for (int made = 0; made < 2; made++) {
        assert_ok(rig, kish_render_frame(rig->engine, 0));
        is_idle = false;
        wgpuQueueOnSubmittedWorkDone(queue, (WGPUQueueWorkDoneCallbackInfo){.mode = WGPUCallbackMode_AllowSpontaneous,
                                                                            .callback = note_idle,
                                                                            .userdata1 = &is_idle});
        bool was_idle = is_idle;
        assert_non_null(kish_get_sampler(rig->engine, &(kish_sampler){KISH_WRAP_MIRROR}));
        assert_int_equal(is_idle, was_idle || !made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_settings_are_named),
        cmocka_unit_test(an_adapter_is_found_by_name),
        RIG_TEST(stale_foreign_and_mistyped_handles_are_refused),
        RIG_TEST(a_null_handle_keeps_the_failure_that_it_came_from),
        cmocka_unit_test(the_log_hook_hears_failures),
        RIG_TEST(two_engines_draw_side_by_side_with_their_own_sample_counts),
        RIG_TEST(a_surface_can_be_resized_read_and_refused),
        RIG_TEST(a_saved_png_holds_the_frame_and_follows_a_link),
        RIG_TEST(a_host_can_bring_its_device_and_texture),
        RIG_TEST(only_a_new_sampler_waits_for_a_software_device),
        RIG_TEST(the_loop_runs_until_stopped_and_can_run_again),
        RIG_TEST(running_out_of_memory_is_an_error_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
