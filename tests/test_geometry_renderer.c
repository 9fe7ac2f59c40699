// The geometry renderer's channels, against values that follow from the scene.
#include "channels.h"

#include <kish/large_world.h>
#include <math.h>

static void the_channels_hold_a_pbr_surface(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_pbr_def paint = kish_default_pbr_def();
    paint.base_color = (kish_color4){0.5F, 0.25F, 1, 1};
    paint.metallic = 0;
    add_box(rig, kish_create_pbr_material(engine, &paint), (kish_vec3){0, 0, 1});
    kish_geometry_task_def def =
        channels_def(rig, (kish_channel[]){KISH_CHANNEL_VIEW_DEPTH, KISH_CHANNEL_VIEW_NORMAL}, 2);
    kish_task task = kish_create_geometry_task(engine, &def);
    kish_texture first = def.channels[0].target, second = def.channels[1].target;
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_vec3(read_texel(rig, first, MIDDLE, MIDDLE), 5.5F, 0, 0);
    assert_vec3(read_texel(rig, first, 0, 0), 0, 0, 0);
    assert_vec3(read_texel(rig, second, MIDDLE, MIDDLE), 0, 0, -1);

    def.channels[0].channel = KISH_CHANNEL_ALBEDO;
    def.channels[1].channel = KISH_CHANNEL_NORMALIZED_DEPTH;
    assert_ok(rig, kish_set_geometry_task(engine, task, &def));
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_vec3(read_texel(rig, first, MIDDLE, MIDDLE), 0.48F, 0.24F, 0.96F);
    kish_lens lens = kish_get_lens(engine, rig->camera);
    assert_vec3(read_texel(rig, second, MIDDLE, MIDDLE), (5.5F - lens.near_plane) / (lens.far_plane - lens.near_plane),
                0, 0);
    assert_vec3(read_texel(rig, second, 0, 0), 1, 1, 1);

    def.channels[0].channel = KISH_CHANNEL_WORLD_POSITION;
    def.channels[1].channel = KISH_CHANNEL_LOCAL_POSITION;
    assert_ok(rig, kish_set_geometry_task(engine, task, &def));
    assert_ok(rig, kish_render_frame(engine, 0));
    float half_pixel = 5.5F * tanf(lens.fov / 2) / RIG_SIZE;
    assert_float_equal(read_texel(rig, first, MIDDLE, MIDDLE).x, half_pixel, 1e-3F);
    assert_float_equal(read_texel(rig, first, MIDDLE, MIDDLE).z, 0.5F, 1e-5F);
    assert_float_equal(read_texel(rig, second, MIDDLE, MIDDLE).z, -0.5F, 1e-5F);
}

static void ids_are_exact_and_count_blended_surfaces_by_their_opacity(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node far = add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0, 0, 2});
    kish_standard_def veil = kish_default_standard_def();
    veil.alpha = 0.3F;
    kish_material material = kish_create_standard_material(engine, &veil);
    kish_node near = add_box(rig, material, (kish_vec3){0});
    kish_texture ids = add_channel(rig, KISH_CHANNEL_MESH_ID);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_int_equal(kish_get_mesh_by_id(engine, (uint32_t)read_texel(rig, ids, MIDDLE, MIDDLE).x).id, far.id);
    assert_int_equal(kish_get_mesh_by_id(engine, (uint32_t)read_texel(rig, ids, 0, 0).x).id, 0);
    veil.alpha = 0.5F;
    assert_ok(rig, kish_set_standard_material(engine, material, &veil));
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_true(read_texel(rig, ids, MIDDLE, MIDDLE).x == (float)kish_get_mesh_id(engine, near));

    kish_geometry_task_def def = channels_def(rig, (kish_channel[]){KISH_CHANNEL_MESH_ID}, 1);
    def.channels[0].target = kish_create_render_target(engine, NULL);
    assert_false(kish_create_geometry_task(engine, &def).id);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "32-bit");
}

static void velocity_follows_nodes_and_the_camera(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0});
    kish_texture velocity = add_channel(rig, KISH_CHANNEL_VELOCITY);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_vec3(read_texel(rig, velocity, MIDDLE, MIDDLE), 0, 0, 0);

    float step = 0.2F / (2 * 4.5F * tanf(kish_get_lens(engine, rig->camera).fov / 2));
    kish_set_position(engine, box, (kish_vec3){0.2F, 0, 0});
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_vec3(read_texel(rig, velocity, MIDDLE, MIDDLE), -step, 0, 0);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_vec3(read_texel(rig, velocity, MIDDLE, MIDDLE), 0, 0, 0);
    kish_set_position(engine, rig->camera, (kish_vec3){0, 0.2F, -5});
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_vec3(read_texel(rig, velocity, MIDDLE, MIDDLE), 0, step, 0);
}

static void velocity_ignores_the_floating_origin(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material white = flat_material(rig, 1, 1, 1);
    add_box(rig, white, (kish_vec3){0});
    kish_texture velocity = add_channel(rig, KISH_CHANNEL_VELOCITY);
    assert_ok(rig, kish_render_frame(engine, 0));
    for (int i = 1; i <= 2; i++) {
        kish_set_origin(engine, (kish_dvec3){i * 8, i * 4, 0});
        if (i == 2) add_box(rig, white, (kish_vec3){0, 0, -1}); // one that has no past
        assert_ok(rig, kish_render_frame(engine, 0));
        assert_vec3(read_texel(rig, velocity, MIDDLE, MIDDLE), 0, 0, 0);
    }
}

static void glass_is_a_surface_whether_or_not_light_is_wanted(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material material = kish_create_pbr_material(engine, NULL);
    kish_transmission_def glass = kish_default_transmission_def();
    assert_ok(rig, kish_set_pbr_transmission(engine, material, &glass));
    add_box(rig, material, (kish_vec3){0});
    kish_texture depth = add_channel(rig, KISH_CHANNEL_VIEW_DEPTH);
    kish_geometry_task_def lit = channels_def(rig, (kish_channel[]){KISH_CHANNEL_COLOR, KISH_CHANNEL_WORLD_NORMAL}, 2);
    kish_create_geometry_task(engine, &lit);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_vec3(read_texel(rig, depth, MIDDLE, MIDDLE), 4.5F, 0, 0);
    assert_vec3(read_texel(rig, lit.channels[1].target, MIDDLE, MIDDLE), 0.5F, 0.5F, 0);
}

static void keep_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message, void* kept,
                        void* unused) {
    (void)status, (void)message, (void)unused;
    *(WGPUDevice*)kept = device;
}

static void more_channels_than_the_device_takes_are_refused(void** state) {
    kish_webgpu host = kish_get_webgpu(((Rig*)*state)->engine);
    WGPURequestDeviceCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = keep_device, .userdata1 = (void*)&host.device};
    wgpuAdapterRequestDevice(host.adapter, &(WGPUDeviceDescriptor){0}, answer); // with the least limit, of 32 bytes
    Rig rig;
    open_rig_on_device(&rig, NULL, host);
    kish_geometry_task_def def = channels_def(&rig, (kish_channel[3]){KISH_CHANNEL_VIEW_DEPTH}, 3);
    assert_false(kish_create_geometry_task(rig.engine, &def).id);
    assert_error(&rig, KISH_ERROR_LIMIT, "48 bytes a pixel");

    def.channels[0].target = (kish_texture){0};
    assert_true(kish_create_geometry_task(rig.engine, &def).id);
    add_box(&rig, flat_material(&rig, 1, 1, 1), (kish_vec3){0});
    assert_ok(&rig, kish_render_frame(rig.engine, 0));
    assert_vec3(read_texel(&rig, def.channels[2].target, MIDDLE, MIDDLE), 4.5F, 0, 0);
    close_rig(&rig);
    wgpuDeviceRelease(host.device);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_channels_hold_a_pbr_surface),
        RIG_TEST(ids_are_exact_and_count_blended_surfaces_by_their_opacity),
        RIG_TEST(velocity_follows_nodes_and_the_camera),
        RIG_TEST(velocity_ignores_the_floating_origin),
        RIG_TEST(glass_is_a_surface_whether_or_not_light_is_wanted),
        RIG_TEST(more_channels_than_the_device_takes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
