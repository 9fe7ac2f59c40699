// The geospatial camera, on a planet of the Earth's size.
#include "support.h"

#include <kish/geospatial.h>
#include <kish/large_world.h>
#include <math.h>

static const double EARTH = 6378137;

static double distance(kish_dvec3 a, kish_dvec3 b) {
    return sqrt(pow(a.x - b.x, 2) + pow(a.y - b.y, 2) + pow(a.z - b.z, 2));
}

static kish_geospatial_view view_of(Rig* rig) {
    return kish_get_geospatial_view(rig->engine, rig->camera);
}

static kish_geospatial_view open_globe(Rig* rig, double radius, double yaw, double pitch) {
    rig->camera = kish_create_geospatial_camera(rig->engine, EARTH);
    kish_set_camera(rig->engine, rig->scene, rig->camera);
    kish_geospatial_view view = {kish_point_on_globe(0.8, 0.3, EARTH), radius, yaw, pitch};
    assert_ok(rig, kish_set_geospatial_view(rig->engine, rig->camera, view));
    assert_true(kish_attach_geospatial_control(rig->engine, rig->camera, rig->scene, NULL).id);
    return view;
}

static void pass(Rig* rig, float seconds) {
    assert_ok(rig, kish_render_frame(rig->engine, seconds));
}

static void send(Rig* rig, kish_input input) {
    assert_ok(rig, kish_send_input(rig->engine, rig->surface, &input));
}

// In the rig's pixels.
static kish_vec3 on_screen(Rig* rig, kish_dvec3 point) {
    pass(rig, 0);
    kish_mat4 view = kish_get_view_matrix(rig->engine, rig->camera);
    kish_mat4 projection = kish_get_projection_matrix(rig->engine, rig->camera, 1);
    kish_vec3 clip =
        kish_transform_point(&projection, kish_transform_point(&view, kish_subtract_origin(rig->engine, point)));
    return (kish_vec3){(clip.x + 1) * RIG_SIZE / 2, (1 - clip.y) * RIG_SIZE / 2};
}

static void assert_seen_at(Rig* rig, kish_dvec3 point, float x, float y) {
    kish_vec3 seen = on_screen(rig, point);
    assert_float_equal(seen.x, x, 0.02);
    assert_float_equal(seen.y, y, 0.02);
}

static void north_is_up_and_east_is_right(void** state) {
    Rig* rig = *state;
    kish_geospatial_view view = open_globe(rig, 20, 0, 0.5);
    kish_dvec3 north = kish_point_on_globe(0.8 + 1e-6, 0.3, EARTH), east = kish_point_on_globe(0.8, 0.3 + 1e-6, EARTH);
    assert_seen_at(rig, view.center, 32, 32);
    assert_double_equal(distance(kish_get_precise_position(rig->engine, rig->camera), view.center), 20, 1e-8);
    assert_true(on_screen(rig, north).y < 25 && on_screen(rig, east).x > 40);
    view.yaw = M_PI / 2;
    kish_set_geospatial_view(rig->engine, rig->camera, view);
    assert_true(on_screen(rig, north).x < 20 && on_screen(rig, east).y < 25);
}

static void views_are_held_to_the_limits(void** state) {
    Rig* rig = *state;
    open_globe(rig, 1, 7, 3);
    assert_true(view_of(rig).radius == 10 && view_of(rig).pitch == M_PI / 2 - 0.01);
    assert_double_equal(view_of(rig).yaw, 7 - 2 * M_PI, 1e-12);
    kish_geospatial_view view = {{0, 0, EARTH}, 3 * EARTH, 0, 3};
    kish_set_geospatial_view(rig->engine, rig->camera, view);
    assert_double_equal(view_of(rig).pitch, (M_PI / 2 - 0.01 + 0.001) / 2, 1e-12);
    assert_double_equal(acos(view_of(rig).center.z / EARTH), 0.05, 1e-3);

    view.radius = 1000;
    kish_set_geospatial_view(rig->engine, rig->camera, view);
    kish_geospatial_limits limits = kish_get_geospatial_limits(rig->engine, rig->camera);
    limits.min_altitude = 400;
    assert_ok(rig, kish_set_geospatial_limits(rig->engine, rig->camera, &limits));
    assert_double_equal(distance(kish_get_precise_position(rig->engine, rig->camera), (kish_dvec3){0}), EARTH + 400,
                        1e-6);
}

static void bad_values_are_refused(void** state) {
    Rig* rig = *state;
    kish_get_geospatial_view(rig->engine, rig->camera);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "no geospatial camera");
    assert_false(kish_create_geospatial_camera(rig->engine, 0).id);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "radius");
    open_globe(rig, 50, 0, 0);
    kish_set_geospatial_view(rig->engine, rig->camera, (kish_geospatial_view){.radius = 20});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "centre");
    kish_geospatial_limits limits = kish_get_geospatial_limits(rig->engine, rig->camera);
    limits.max_radius = 1;
    kish_set_geospatial_limits(rig->engine, rig->camera, &limits);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "minimum");
    assert_true(view_of(rig).radius == 50);
}

static void the_ground_stays_under_the_pointer(void** state) {
    Rig* rig = *state;
    const double radii[] = {30, 3e4, 3e6};
    for (int i = 0; i < 3; i++) {
        kish_geospatial_view view = open_globe(rig, radii[i], 0.7, 0.4);
        send(rig, (kish_input){KISH_INPUT_POINTER_DOWN, 32, 32, .buttons = KISH_BUTTON_LEFT});
        send(rig, (kish_input){KISH_INPUT_POINTER_MOVE, 50, 41, 18, 9, KISH_BUTTON_LEFT});
        send(rig, (kish_input){KISH_INPUT_POINTER_UP, 50, 41});
        assert_seen_at(rig, view.center, 50, 41);

        send(rig, (kish_input){KISH_INPUT_WHEEL, .dy = -100});
        pass(rig, 5);
        assert_seen_at(rig, view.center, 50, 41);
        assert_double_equal(view_of(rig).radius / radii[i], exp(-0.2), 1e-4);
        assert_double_equal(distance(view_of(rig).center, (kish_dvec3){0}), EARTH, 1e-6);
    }
}

static void drags_and_keys_turn_and_move_it(void** state) {
    Rig* rig = *state;
    kish_geospatial_view view = open_globe(rig, 100, 0, 0.1);
    send(rig, (kish_input){KISH_INPUT_KEY_DOWN, .key = KISH_KEY_RIGHT});
    pass(rig, 0.5F);
    send(rig, (kish_input){KISH_INPUT_KEY_UP, .key = KISH_KEY_RIGHT});
    assert_double_equal(distance(view_of(rig).center, kish_point_on_globe(0.8, 0.3 + 30 / EARTH / cos(0.8), EARTH)), 0,
                        0.01);
    send(rig, (kish_input){KISH_INPUT_POINTER_MOVE, 0, 0, 100, 50, KISH_BUTTON_RIGHT});
    send(rig, (kish_input){KISH_INPUT_PINCH, .dx = 2});
    pass(rig, 0);
    assert_double_equal(view_of(rig).yaw, M_PI / 5, 1e-6);
    assert_double_equal(view_of(rig).pitch, view.pitch + M_PI / 10, 1e-6);
    assert_double_equal(view_of(rig).radius, 50, 1e-6);
}

static void count_ends(kish_engine* engine, bool arrived, void* user) {
    (void)engine;
    ((int*)user)[arrived]++;
}

static void flights_arrive_or_are_cut_short(void** state) {
    Rig* rig = *state;
    kish_geospatial_view from = open_globe(rig, 100, 3, 0.2),
                         to = {kish_point_on_globe(-0.2, 0.3, EARTH), 300, -2.9, 0.6};
    int ends[2] = {0};
    kish_flight_def def = kish_default_flight_def();
    def.hop = 0.1;
    def.on_end = count_ends;
    def.user = ends;
    kish_fly_geospatial_camera(rig->engine, rig->camera, rig->scene, to, &def);
    pass(rig, 0.5F);
    kish_dvec3 top = kish_point_on_globe(0.3, 0.3, EARTH + distance(from.center, to.center) / 10);
    assert_true(distance(view_of(rig).center, top) < 1e-6 && view_of(rig).radius == 200);
    assert_double_equal(view_of(rig).yaw, 0.05 - M_PI, 1e-12); // the short way round
    pass(rig, 0.6F);
    assert_true(distance(view_of(rig).center, to.center) == 0 && ends[true] == 1);

    kish_fly_geospatial_camera(rig->engine, rig->camera, rig->scene, from, &def);
    send(rig, (kish_input){KISH_INPUT_WHEEL, .dy = 100});
    for (int i = 0; i < 3; i++) pass(rig, 0.4F);
    assert_true(ends[false] == 1 && ends[true] == 1);
}

static void a_double_click_flies_there(void** state) {
    Rig* rig = *state;
    open_globe(rig, 1000, 0, 0.3);
    kish_dvec3 goal = kish_point_on_globe(0.80002, 0.30003, EARTH);
    kish_vec3 at = on_screen(rig, goal);
    for (int i = 0; i < 2; i++) {
        send(rig, (kish_input){KISH_INPUT_POINTER_DOWN, at.x, at.y, .buttons = KISH_BUTTON_LEFT});
        pass(rig, 0.1F);
        send(rig, (kish_input){KISH_INPUT_POINTER_UP, at.x, at.y});
    }
    pass(rig, 1);
    assert_seen_at(rig, goal, 32, 32);
}

static void a_control_takes_its_def(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    rig->camera = kish_create_geospatial_camera(engine, EARTH);
    kish_set_camera(engine, rig->scene, rig->camera);
    kish_set_geospatial_view(engine, rig->camera, (kish_geospatial_view){kish_point_on_globe(0.8, 0.3, EARTH), 3e4});
    kish_geospatial_control_def def = kish_default_geospatial_control_def();
    def.wheel_precision /= 2;
    def.zooms_to_cursor = false;
    assert_true(kish_attach_geospatial_control(engine, rig->camera, rig->scene, &def).id);
    send(rig, (kish_input){KISH_INPUT_WHEEL, .dy = -100});
    pass(rig, 5);
    assert_double_equal(view_of(rig).radius / 3e4, exp(-0.4), 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(north_is_up_and_east_is_right),   RIG_TEST(views_are_held_to_the_limits),
        RIG_TEST(bad_values_are_refused),          RIG_TEST(the_ground_stays_under_the_pointer),
        RIG_TEST(drags_and_keys_turn_and_move_it), RIG_TEST(flights_arrive_or_are_cut_short),
        RIG_TEST(a_double_click_flies_there),      RIG_TEST(a_control_takes_its_def),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
