// Clips and groups: sampling, playback, clones and what is refused.
#include "animation_rig.h"

#include <math.h>

static void each_interpolation_gives_its_curve(void** state) {
    Rig* rig = *state;
    const float times[] = {1, 1.5F, 5, 5, 7}, lines[] = {2, 4, 11, 20, 0};
    const float spline[] = {9, 2, 4, 0, 4, 0, 0, 11, 0, 0, 20, 0, -6, 0, 9};
    const float cases[][4] = {{0, 2, 2, 2},    {1.25F, 3, 2, 3.25F}, {3.25F, 7.5F, 4, 7.5F},
                              {5, 20, 20, 20}, {6, 10, 20, 11.5F},   {99, 0, 0, 0}};
    for (kish_interpolation kind = 0; kind <= KISH_INTERPOLATION_CUBIC_SPLINE; kind++) {
        kish_node node = add_node(rig, NULL);
        const float* values = kind == KISH_INTERPOLATION_CUBIC_SPLINE ? spline : lines;
        kish_animation_group group =
            bind(rig, node, (kish_track){NULL, KISH_PROPERTY_POSITION_X, kind, 5, times, values});
        for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
            assert_ok(rig, kish_go_to_frame(rig->engine, group, cases[i][0] * 10));
            assert_x(rig, node, cases[i][1 + kind]);
        }
    }
}

static void rotations_turn_evenly_by_the_shorter_way(void** state) {
    Rig* rig = *state;
    kish_node node = add_node(rig, NULL);
    for (int step = 0; step < 31; step++) {
        float angle = (float)step / 10;
        const float turns[] = {0, 0, 0, 1, 0, -sinf(angle / 2), 0, -cosf(angle / 2)};
        kish_animation_group group =
            bind(rig, node, (kish_track){NULL, KISH_PROPERTY_ROTATION, .key_count = 2, FLOATS(0, 1), turns});
        assert_ok(rig, kish_go_to_time(rig->engine, group, 0.2F));
        kish_quat turned = kish_get_transform(rig->engine, node).rotation;
        assert_float_equal(2 * atan2f(turned.y, turned.w), angle * 0.2F, 1e-5);
        assert_ok(rig, kish_destroy_animation_group(rig->engine, group));
    }
}

static void count_call(kish_engine* engine, kish_animation_group group, void* count) {
    (void)engine, (void)group;
    ++*(int*)count;
}

static void a_group_plays_pauses_loops_reverses_and_ends(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node node = add_node(rig, NULL);
    kish_animation_group group = slide(rig, node, NULL, 10, 20);
    int loops = 0, ends = 0;
    kish_on_animation_loop(engine, group, count_call, &loops);
    kish_on_animation_end(engine, group, count_call, &ends);
    kish_set_position(engine, node, (kish_vec3){-3, 0, 0});
    pass(rig, 0.5F);
    assert_x(rig, node, -3);
    kish_play_animation(engine, group);
    pass(rig, 0.25F);
    assert_x(rig, node, 12.5F);
    kish_pause_animation(engine, group);
    pass(rig, 0.25F);
    assert_x(rig, node, 12.5F);
    kish_play_animation(engine, group);
    pass(rig, 3.25F);
    assert_x(rig, node, 15);
    kish_set_animation_speed(engine, group, -2);
    pass(rig, 0.3F);
    assert_x(rig, node, 19);
    assert_true(loops == 2 && ends == 0);

    kish_set_animation_loop(engine, group, false);
    kish_set_animation_range(engine, group, 0.2F, 0.6F);
    pass(rig, 5);
    pass(rig, 5);
    assert_x(rig, node, 12);
    assert_true(loops == 2 && ends == 1 && !kish_get_animation_state(engine, group).playing);
    kish_play_animation(engine, group);
    pass(rig, 0.05F);
    assert_x(rig, node, 15);
    kish_stop_animation(engine, group);
    assert_x(rig, node, -3);
}

static void a_clone_plays_on_by_itself(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = add_node(rig, NULL), arm = add_node(rig, "arm");
    kish_attach_node(engine, arm, root);
    kish_play_animation(engine, slide(rig, root, "arm", 0, 10));
    pass(rig, 0.2F);
    kish_node copy = kish_clone_node(engine, root);
    kish_add_to_scene(engine, rig->scene, copy);
    kish_set_animation_speed(engine, kish_find_animation(engine, copy, "clip"), 3);
    pass(rig, 0.1F);
    assert_x(rig, arm, 3);
    kish_destroy_node(engine, root);
    kish_play_animation(engine, slide(rig, copy, "arm", 1, 1));
    pass(rig, 0.1F);
    assert_x(rig, kish_find_node(engine, copy, "arm"), (8.F + 1) / 2);
}

static void a_node_returns_from_a_scale_of_zero(void** state) {
    Rig* rig = *state;
    kish_node box = add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    kish_track track = {NULL, KISH_PROPERTY_SCALING, .key_count = 2, FLOATS(0, 1), FLOATS(0, 0, 0, 1, 1, 1)};
    kish_animation_group group = bind(rig, box, track);
    kish_go_to_time(rig->engine, group, 0);
    assert_pixel(rig, 32, 32, 0, 0, 0);
    assert_vec3(kish_get_world_bounds(rig->engine, box).max, 0, 0, 0);
    kish_go_to_time(rig->engine, group, 1);
    assert_pixel(rig, 32, 32, 255, 0, 0);
}

static void a_track_drives_the_first_node_of_its_name(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node outsider = add_node(rig, "twin"), later = add_node(rig, "twin"), first = add_node(rig, "twin");
    kish_node root = add_node(rig, "root"), nameless = add_node(rig, NULL), last = add_node(rig, "last");
    kish_attach_node(engine, nameless, root);
    kish_attach_node(engine, later, root);
    kish_attach_node(engine, last, root);
    kish_attach_node(engine, first, nameless);
    const kish_track tracks[] = {
        {"twin", KISH_PROPERTY_POSITION_X, .key_count = 1, FLOATS(0), FLOATS(1)},
        {"missing", KISH_PROPERTY_POSITION_X, .key_count = 1, FLOATS(0), FLOATS(2)},
        {"last", KISH_PROPERTY_POSITION_X, .key_count = 1, FLOATS(0), FLOATS(3)},
        {"root", KISH_PROPERTY_POSITION_X, .key_count = 1, FLOATS(0), FLOATS(4)},
        {"twin", KISH_PROPERTY_POSITION_Y, .key_count = 1, FLOATS(0), FLOATS(5)},
    };
    kish_clip clip = kish_create_clip(engine, &(kish_clip_data){NULL, 5, tracks});
    assert_ok(rig, kish_go_to_time(engine, kish_create_animation_group(engine, clip, root), 0));
    assert_int_equal(kish_find_node(engine, root, "twin").id, first.id);
    assert_vec3(kish_get_position(engine, first), 1, 5, 0);
    assert_x(rig, later, 0);
    assert_x(rig, outsider, 0);
    assert_x(rig, last, 3);
    assert_x(rig, root, 4);
}

static void bad_input_is_named(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node node = add_node(rig, NULL);
    const float* ones = FLOATS(1, 1, 1, 1, 1, 1);
    const struct {
        kish_track track;
        const char* words;
    } cases[] = {
        {{.times = ones, ones}, "track 0: there are no keys"},
        {{.key_count = 2, FLOATS(1, 0), ones}, "not sorted"},
        {{.key_count = 1, FLOATS(NAN), ones}, "time is NaN"},
        {{.key_count = 1, ones, FLOATS(0, 0, INFINITY)}, "value is NaN or infinite"},
        {{.key_count = 1, ones}, "NULL"},
        {{.key_count = 1, ones, ones, .width = 4}, "not that of its property"},
        {{NULL, KISH_PROPERTY_MORPH_WEIGHTS, .key_count = 1, ones, ones}, "width"},
        {{NULL, KISH_PROPERTY_CUSTOM, .key_count = 1, ones, ones, 1}, "`set`"},
        {{"elbow", .key_count = 1, ones, ones}, "\"elbow\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_false(bind(rig, node, cases[i].track).id);
        assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, cases[i].words);
    }
    kish_animation_group group = slide(rig, node, NULL, 0, 1);
    kish_create_clip(engine, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "needs tracks");
    kish_set_transform(engine, node, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NULL");
    kish_set_animation_weight(engine, group, -1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "weight");
    kish_go_to_time(engine, group, NAN);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "finite");
    kish_set_animation_range(engine, group, 2, 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "range");
    kish_set_animation_mask(engine, group, &(kish_animation_mask){.name_count = 1, (const char*[]){"tail"}});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "\"tail\"");
    kish_play_animation(engine, kish_find_animation(engine, node, "Dance"));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "\"Dance\"");
    kish_destroy_node(engine, node);
    kish_play_animation(engine, group);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "animation group");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_interpolation_gives_its_curve),
        RIG_TEST(rotations_turn_evenly_by_the_shorter_way),
        RIG_TEST(a_group_plays_pauses_loops_reverses_and_ends),
        RIG_TEST(a_clone_plays_on_by_itself),
        RIG_TEST(a_node_returns_from_a_scale_of_zero),
        RIG_TEST(a_track_drives_the_first_node_of_its_name),
        RIG_TEST(bad_input_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
