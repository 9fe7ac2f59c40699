// Cameras and their controls.
#include "math/simd.h"
#include "support.h"

#include <math.h>

static void send(Rig* rig, kish_input input) {
    assert_ok(rig, kish_send_input(rig->engine, rig->surface, &input));
}

static void drag(Rig* rig, uint32_t buttons, float dx, float dy) {
    send(rig, (kish_input){.type = KISH_INPUT_POINTER_MOVE, .dx = dx, .dy = dy, .buttons = buttons});
}

static void run_frames(Rig* rig, int count, float seconds) {
    for (int i = 0; i < count; i++) assert_ok(rig, kish_render_frame(rig->engine, seconds));
}

static kish_orbit settled_orbit(Rig* rig) {
    run_frames(rig, 1, 10);
    return kish_get_orbit(rig->engine, rig->camera);
}

static void an_orbit_looks_at_its_target_even_from_a_pole(void** state) {
    Rig* rig = *state;
    const float betas[] = {0, 1, KISH_PI};
    for (int i = 0; i < 3; i++) {
        assert_ok(rig, kish_set_orbit(rig->engine, rig->camera, (kish_orbit){0.5F, betas[i], 4, {1, 2, 3}}));
        float ring = 4 * sinf(betas[i]);
        assert_vec3(kish_get_position(rig->engine, rig->camera), 1 + ring * cosf(0.5F), 2 + 4 * cosf(betas[i]),
                    3 + ring * sinf(0.5F));
        kish_mat4 view = kish_get_view_matrix(rig->engine, rig->camera);
        assert_vec3(kish_transform_point(&view, (kish_vec3){1, 2, 3}), 0, 0, 4);
    }
}

static void a_scaled_parent_moves_a_camera_without_distorting_its_view(void** state) {
    Rig* rig = *state;
    kish_node parent = kish_create_transform_node(rig->engine, NULL);
    kish_set_scaling(rig->engine, parent, (kish_vec3){-3, 1, 2});
    kish_attach_node(rig->engine, rig->camera, parent);
    kish_mat4 view = kish_get_view_matrix(rig->engine, rig->camera);
    assert_vec3(kish_transform_point(&view, (kish_vec3){1, 1, 0}), 1, 1, 10);
}

static void the_default_camera_frames_the_scene_or_the_origin(void** state) {
    Rig* rig = *state;
    assert_float_equal(kish_get_orbit(rig->engine, kish_create_default_camera(rig->engine, rig->scene)).radius, 1, 0);
    add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){100, 0, 0});
    kish_node camera = kish_create_default_camera(rig->engine, rig->scene);
    assert_int_equal(kish_get_camera(rig->engine, rig->scene).id, camera.id);
    assert_vec3(kish_get_position(rig->engine, camera), 100, 0, -1.5F * sqrtf(3));
    assert_pixel(rig, 32, 32, 255, 255, 255);

    kish_set_lens(rig->engine, camera, (kish_lens){.fov = 1, .near_plane = 0, .far_plane = 1});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "near_plane");
}

static void a_drag_coasts_as_in_babylon_at_any_frame_rate(void** state) {
    Rig* rig = *state;
    kish_attach_control(rig->engine, rig->camera, rig->scene, NULL);
    for (int rate = 60; rate <= 240; rate *= 4) {
        float start = settled_orbit(rig).alpha;
        drag(rig, KISH_BUTTON_LEFT, 100, 0);
        run_frames(rig, rate / 30, 1.0F / (float)rate);
        assert_float_equal(kish_get_orbit(rig->engine, rig->camera).alpha - start, -0.1 - 0.09, 1e-4);
        assert_float_equal(settled_orbit(rig).alpha - start, -1, 1e-4);
    }
}

static void the_orbit_control_zooms_pans_and_keeps_its_limits(void** state) {
    Rig* rig = *state;
    kish_listener control = kish_attach_control(rig->engine, rig->camera, rig->scene, NULL);
    drag(rig, 0, 100, 100);
    drag(rig, KISH_BUTTON_RIGHT, 170, -85);
    assert_vec3(settled_orbit(rig).target, -1, -0.5F, 0);
    send(rig, (kish_input){.type = KISH_INPUT_PINCH, .dx = 2});
    assert_float_equal(settled_orbit(rig).radius, 2.5, 1e-4);
    send(rig, (kish_input){.type = KISH_INPUT_WHEEL, .dy = 600});
    assert_float_equal(settled_orbit(rig).radius, 2.5 * exp(1), 1e-3);
    send(rig, (kish_input){.type = KISH_INPUT_WHEEL, .dy = -1e6F});
    drag(rig, KISH_BUTTON_LEFT, 0, 1e4F);
    assert_float_equal(settled_orbit(rig).radius, 0.2, 1e-5);
    assert_float_equal(settled_orbit(rig).beta, 0.01, 1e-5);

    assert_ok(rig, kish_destroy_listener(rig->engine, control));
    drag(rig, KISH_BUTTON_LEFT, 0, -100);
    assert_float_equal(settled_orbit(rig).beta, 0.01, 1e-5);
}

static void the_free_control_flies_where_it_looks(void** state) {
    Rig* rig = *state;
    kish_attach_free_control(rig->engine, rig->camera, rig->scene, NULL);
    drag(rig, KISH_BUTTON_LEFT, 100 * KISH_PI, 0);
    run_frames(rig, 1, 10);
    send(rig, (kish_input){.type = KISH_INPUT_KEY_DOWN, .key = KISH_KEY_W});
    run_frames(rig, 1, 1.0F / 60);
    assert_vec3(kish_get_position(rig->engine, rig->camera), 0.10541F, 0, -5);
    send(rig, (kish_input){.type = KISH_INPUT_KEY_UP, .key = KISH_KEY_W});
    run_frames(rig, 1, 10);
    assert_vec3(kish_get_position(rig->engine, rig->camera), 1.0541F, 0, -5);

    kish_destroy_node(rig->engine, rig->camera);
    drag(rig, KISH_BUTTON_LEFT, 1, 1);
    run_frames(rig, 1, 1);
    assert_ok(rig, kish_get_error(rig->engine)->code);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_orbit_looks_at_its_target_even_from_a_pole),
        RIG_TEST(a_scaled_parent_moves_a_camera_without_distorting_its_view),
        RIG_TEST(the_default_camera_frames_the_scene_or_the_origin),
        RIG_TEST(a_drag_coasts_as_in_babylon_at_any_frame_rate),
        RIG_TEST(the_orbit_control_zooms_pans_and_keeps_its_limits),
        RIG_TEST(the_free_control_flies_where_it_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
