// Clips and groups: sampling, playback, blending, clocks and callbacks.
#include "support.h"

#include <kish/animation.h>
#include <kish/deform.h>
#include <math.h>

#define FLOATS(...) ((const float[]){__VA_ARGS__})
#define assert_x(rig, node, value) assert_float_equal(kish_get_position((rig)->engine, node).x, value, 1e-4)

static kish_node add_node(Rig* rig, const char* name) {
    kish_node node = kish_create_transform_node(rig->engine, name);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, node));
    return node;
}

static kish_animation_group bind(Rig* rig, kish_node root, kish_track track) {
    kish_clip clip = kish_create_clip(rig->engine, &(kish_clip_data){"clip", 1, &track, .frame_rate = 10});
    kish_animation_group group = kish_create_animation_group(rig->engine, clip, root);
    if (clip.id) assert_ok(rig, kish_release_clip(rig->engine, clip));
    return group;
}

// Takes a second.
static kish_animation_group slide(Rig* rig, kish_node root, const char* node, float from, float to) {
    return bind(rig, root,
                (kish_track){node, KISH_PROPERTY_POSITION_X, .key_count = 2, FLOATS(0, 1), FLOATS(from, to)});
}

static void pass(Rig* rig, float seconds) {
    assert_ok(rig, kish_render_frame(rig->engine, seconds));
}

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

static void weights_are_scaled_down_or_made_up_by_the_rest(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node node = add_node(rig, NULL);
    kish_set_position(engine, node, (kish_vec3){100, 0, 0});
    kish_animation_group a = slide(rig, node, NULL, 10, 10), b = slide(rig, node, NULL, 20, 20);
    kish_play_animation(engine, a);
    kish_play_animation(engine, b);
    const float cases[][3] = {{1, 1, 15}, {3, 1, 12.5F}, {0.25F, 0.5F, 37.5F}, {0, 0, 100}, {0, 1, 20}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        kish_set_animation_weight(engine, a, cases[i][0]);
        kish_set_animation_weight(engine, b, cases[i][1]);
        pass(rig, 0);
        assert_x(rig, node, cases[i][2]);
    }
    kish_cross_fade_animation_groups(engine, b, a, 2);
    pass(rig, 0.5F);
    assert_x(rig, node, 17.5F);
    pass(rig, 9);
    assert_x(rig, node, 10);

    kish_animation_group extra = slide(rig, node, NULL, 50, 58);
    kish_set_animation_additive(engine, extra, true, 0.25F);
    kish_set_animation_weight(engine, extra, 0.5F);
    kish_go_to_time(engine, extra, 0.75F);
    assert_x(rig, node, 12);
}

static void an_ended_group_holds_its_pose_until_another_takes_over(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node door = add_node(rig, NULL);
    kish_animation_group open = slide(rig, door, NULL, 1, 9), shut = slide(rig, door, NULL, 9, 1);
    kish_set_animation_loop(engine, open, false);
    kish_set_animation_loop(engine, shut, false);
    kish_play_animation(engine, open);
    pass(rig, 2);
    assert_x(rig, door, 9);
    kish_play_animation(engine, shut);
    pass(rig, 0.75F);
    assert_x(rig, door, 3);
    pass(rig, 1);
    kish_stop_animation(engine, open);
    assert_x(rig, door, 1);
    kish_cross_fade_animation_groups(engine, shut, open, 1);
    pass(rig, 0.5F);
    assert_x(rig, door, 3);
}

static void push_aside(kish_engine* engine, float delta_seconds, void* node) {
    (void)delta_seconds;
    kish_vec3 position = kish_get_position(engine, *(kish_node*)node);
    kish_set_position(engine, *(kish_node*)node, (kish_vec3){position.x + 100, 0, 0});
}

static void a_mask_or_a_listener_gives_control_of_a_bone(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = add_node(rig, "root"), arm = add_node(rig, "arm"), hand = add_node(rig, "hand");
    kish_attach_node(engine, arm, root);
    kish_attach_node(engine, hand, arm);
    kish_listener listener = kish_on_before_render(engine, rig->scene, push_aside, &hand);
    kish_animation_group group = slide(rig, root, "hand", 0, 8);
    kish_play_animation(engine, group);
    pass(rig, 0.25F);
    assert_x(rig, hand, 102);
    kish_destroy_listener(engine, listener);

    kish_animation_mask mask = {KISH_MASK_EXCLUDE, 1, (const char*[]){"arm"}};
    assert_ok(rig, kish_set_animation_mask(engine, group, &mask));
    assert_x(rig, hand, 2);
    mask.subtrees = true;
    assert_ok(rig, kish_set_animation_mask(engine, group, &mask));
    assert_x(rig, hand, 0);
    kish_set_position(engine, hand, (kish_vec3){-1, 0, 0});
    pass(rig, 0.25F);
    assert_x(rig, hand, -1);
    assert_ok(rig, kish_set_animation_mask(engine, group, NULL));
    assert_x(rig, hand, 4);
}

static void a_manager_is_a_clock_that_needs_no_scene(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node loose = kish_create_transform_node(engine, NULL), shown = add_node(rig, NULL);
    kish_animation_manager manager = kish_create_animation_manager(engine);
    kish_play_animation(engine, slide(rig, loose, NULL, 0, 10));
    kish_play_animation(engine, slide(rig, shown, NULL, 0, 10));
    pass(rig, 0.1F);
    assert_x(rig, loose, 0);
    kish_set_animation_manager(engine, loose, manager);
    kish_set_animation_manager(engine, shown, manager);
    pass(rig, 0.1F);
    assert_ok(rig, kish_update_animation_manager(engine, manager, 0.3F));
    assert_x(rig, loose, 3);
    assert_x(rig, shown, 4);
    kish_start_animation_manager(engine, manager);
    pass(rig, 0.1F);
    kish_stop_animation_manager(engine, manager);
    pass(rig, 0.1F);
    assert_x(rig, shown, 5);
    kish_destroy_animation_manager(engine, manager);
    pass(rig, 0.1F);
    assert_x(rig, loose, 4);
    assert_x(rig, shown, 6);
}

static void set_five(kish_engine* engine, kish_node node, const float* values, void* kept) {
    (void)engine, (void)node;
    for (int i = 0; i < 5; i++) ((float*)kept)[i] = values[i];
}

static void get_five(kish_engine* engine, kish_node node, float* values, void* kept) {
    set_five(engine, node, kept, values);
}

static void a_custom_property_blends_with_its_rest(void** state) {
    Rig* rig = *state;
    float kept[] = {0, 0, 0, 0, 100};
    kish_track track = {
        NULL,       KISH_PROPERTY_CUSTOM,      .key_count = 2, FLOATS(0, 1), FLOATS(0, 0, 0, 0, 0, 4, 8, 12, 16, 20),
        .width = 5, {set_five, get_five, kept}};
    kish_animation_group group = bind(rig, add_node(rig, NULL), track);
    kish_set_animation_weight(rig->engine, group, 0.5F);
    kish_play_animation(rig->engine, group);
    pass(rig, 0.5F);
    assert_memory_equal(kept, FLOATS(1, 2, 3, 4, 55), sizeof kept);
    kish_destroy_animation_group(rig->engine, group);
    assert_memory_equal(kept, FLOATS(0, 0, 0, 0, 100), sizeof kept);
}

typedef struct Massacre {
    kish_node roots[4];
    int calls;
} Massacre;

// Destroys the last two roots, one of which is the caller's own at first.
static void destroy_some(kish_engine* engine, kish_animation_group group, void* user) {
    Massacre* massacre = user;
    massacre->calls++;
    assert_int_equal(kish_destroy_animation_group(engine, group), KISH_OK);
    for (int i = 2; i < 4; i++) {
        if (kish_is_node_valid(engine, massacre->roots[i])) kish_destroy_node(engine, massacre->roots[i]);
    }
}

static void callbacks_may_destroy_groups_and_roots(void** state) {
    Rig* rig = *state;
    Massacre massacre = {0};
    for (int i = 0; i < 8; i++) {
        if (i % 2 == 0) massacre.roots[i / 2] = add_node(rig, NULL);
        kish_animation_group group = slide(rig, massacre.roots[i / 2], NULL, 0, 1);
        kish_on_animation_loop(rig->engine, group, destroy_some, &massacre);
        kish_play_animation(rig->engine, group);
    }
    pass(rig, 1.5F);
    assert_int_equal(massacre.calls, 1 + 4);
    assert_int_equal(kish_get_animation_count(rig->engine, massacre.roots[0]), 0);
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

static kish_animation_group play_once(Rig* rig, kish_node node, float value, float weight) {
    kish_animation_group group = slide(rig, node, NULL, value, value);
    kish_set_animation_loop(rig->engine, group, false);
    kish_set_animation_weight(rig->engine, group, weight);
    assert_ok(rig, kish_play_animation(rig->engine, group));
    return group;
}

static void a_group_that_ends_keeps_its_weight(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node fading = add_node(rig, NULL), halves = add_node(rig, NULL);
    play_once(rig, fading, 77, 1);
    pass(rig, 2);
    kish_animation_group shot = play_once(rig, fading, 10, 1), half = play_once(rig, halves, 10, 0.5F);
    play_once(rig, halves, 10, 0.5F);
    pass(rig, 0.8F);
    kish_cross_fade_animation_groups(engine, shot, slide(rig, fading, NULL, 10, 10), 0.4F);
    for (int i = 0; i < 9; i++) {
        pass(rig, 0.05F);
        assert_x(rig, fading, 10);
        assert_x(rig, halves, 10);
    }
    kish_animation_group weightless = play_once(rig, halves, 99, 0);
    pass(rig, 2);
    kish_stop_animation(engine, weightless);
    assert_x(rig, halves, 10);
    kish_fade_animation_weight(engine, half, 0, 1);
    pass(rig, 0.5F);
    assert_x(rig, halves, 7.5F);
    kish_node copy = kish_clone_node(engine, halves);
    kish_stop_animation(engine, kish_get_animation(engine, copy, 1));
    assert_x(rig, copy, 2.5F);
    pass(rig, 1);
    assert_x(rig, halves, 5);
    kish_set_position(engine, halves, (kish_vec3){-1, 0, 0});
    pass(rig, 1);
    assert_x(rig, halves, -1);
}

static void tracks_on_parts_of_a_property_blend_and_return_to_rest(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){1, 2, 3});
    assert_ok(rig, kish_set_morph_targets(engine, box, (kish_morph_target[6]){0}, 6));
    const float *tens = FLOATS(10, 10, 10, 10, 10, 10), *twenty = FLOATS(20);
    const kish_track tracks[] = {{NULL, KISH_PROPERTY_MORPH_WEIGHTS, .key_count = 1, tens, twenty, 1},
                                 {NULL, KISH_PROPERTY_POSITION_Y, .key_count = 1, tens, twenty},
                                 {NULL, KISH_PROPERTY_MORPH_WEIGHTS, .key_count = 1, tens, tens, 6},
                                 {NULL, KISH_PROPERTY_POSITION, .key_count = 1, tens, tens}};
    kish_animation_group groups[4];
    for (int i = 0; i < 4; i++) {
        groups[i] = bind(rig, box, tracks[i]);
        assert_ok(rig, kish_go_to_time(engine, groups[i], 0));
    }
    assert_vec3(kish_get_position(engine, box), 10, 15, 10);
    assert_float_equal(kish_get_morph_target_weight(engine, box, 0), 15, 1e-4);
    assert_float_equal(kish_get_morph_target_weight(engine, box, 5), 10, 1e-4);
    for (int i = 2; i < 4; i++) kish_destroy_animation_group(engine, groups[i]);
    assert_vec3(kish_get_position(engine, box), 1, 20, 3);
    assert_float_equal(kish_get_morph_target_weight(engine, box, 1), 0, 0);
    kish_destroy_animation_group(engine, groups[0]);
    assert_float_equal(kish_get_morph_target_weight(engine, box, 0), 0, 0);
    kish_set_position(engine, box, (kish_vec3){4, 5, 6});
    kish_go_to_time(engine, groups[1], 0);
    assert_vec3(kish_get_position(engine, box), 4, 20, 6);
    kish_stop_animation(engine, groups[1]);
    assert_vec3(kish_get_position(engine, box), 4, 2, 6);
}

typedef struct Meddler {
    Rig* rig;
    kish_animation_group other;
    float seen;
    int calls;
} Meddler;

static void meddle(kish_engine* engine, kish_node node, const float* values, void* user) {
    static const float ZEROS[1000];
    Meddler* meddler = user;
    meddler->calls++;
    assert_true(
        bind(meddler->rig, node, (kish_track){NULL, KISH_PROPERTY_MORPH_WEIGHTS, .key_count = 1, ZEROS, ZEROS, 1000})
            .id);
    kish_go_to_time(engine, meddler->other, values[0]);
    meddler->seen = values[0];
}

static void a_custom_property_may_change_its_own_root(void** state) {
    Rig* rig = *state;
    kish_node node = add_node(rig, NULL);
    Meddler meddler = {rig, slide(rig, node, NULL, 0, 10)};
    kish_track track = {NULL, KISH_PROPERTY_CUSTOM,    .key_count = 2, FLOATS(0, 1), FLOATS(0, 1),
                        1,    {meddle, NULL, &meddler}};
    assert_ok(rig, kish_go_to_time(rig->engine, bind(rig, node, track), 0.5F));
    assert_int_equal(meddler.calls, 1);
    assert_float_equal(meddler.seen, 0.5F, 0);
    assert_x(rig, node, 5);
}

static void destroyed_groups_give_up_their_slots(void** state) {
    Rig* rig = *state;
    kish_node node = add_node(rig, NULL);
    static float kept[200][5];
    const float* ones = FLOATS(1, 1, 1, 1, 1);
    long first_cost = 0;
    for (int i = 0; i < 200; i++) {
        long before = (long)rig->allocations;
        kish_track track = {NULL, KISH_PROPERTY_CUSTOM, .key_count = 1, ones, ones, 5, {set_five, get_five, kept[i]}};
        kish_animation_group group = bind(rig, node, track);
        kish_go_to_time(rig->engine, group, 0);
        assert_float_equal(kept[i][4], 1, 0);
        kish_destroy_animation_group(rig->engine, group);
        assert_float_equal(kept[i][4], 0, 0);
        long cost = (long)rig->allocations - before;
        if (i == 1) first_cost = cost;
        if (i > 1) assert_int_equal(cost, first_cost); // no array grows
    }
}

static void each_manager_moves_its_own_roots_and_their_clones(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_animation_manager first = kish_create_animation_manager(engine),
                           second = kish_create_animation_manager(engine);
    kish_node node = add_node(rig, NULL);
    kish_play_animation(engine, slide(rig, node, NULL, 0, 10));
    kish_set_animation_manager(engine, node, first);
    kish_node copy = kish_clone_node(engine, node);
    kish_set_animation_manager(engine, node, second);
    kish_update_animation_manager(engine, first, 0.1F);
    kish_update_animation_manager(engine, second, 0.3F);
    assert_x(rig, copy, 1);
    assert_x(rig, node, 3);
    kish_destroy_node(engine, copy);
    assert_ok(rig, kish_update_animation_manager(engine, first, 0.1F));
}

static void only_a_clip_from_a_file_takes_over_from_its_first(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root =
        kish_get_asset_root(engine, kish_load_gltf(engine, SOURCE_DIR "/examples/assets/character.glb", NULL));
    kish_animation_group first = kish_get_animation(engine, root, 0);
    kish_play_animation(engine, slide(rig, root, NULL, 0, 1));
    assert_true(kish_get_animation_state(engine, first).playing);
    kish_play_animation(engine, kish_get_animation(engine, root, 1));
    assert_false(kish_get_animation_state(engine, first).playing);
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
        RIG_TEST(weights_are_scaled_down_or_made_up_by_the_rest),
        RIG_TEST(an_ended_group_holds_its_pose_until_another_takes_over),
        RIG_TEST(a_mask_or_a_listener_gives_control_of_a_bone),
        RIG_TEST(a_manager_is_a_clock_that_needs_no_scene),
        RIG_TEST(a_custom_property_blends_with_its_rest),
        RIG_TEST(callbacks_may_destroy_groups_and_roots),
        RIG_TEST(a_clone_plays_on_by_itself),
        RIG_TEST(a_node_returns_from_a_scale_of_zero),
        RIG_TEST(a_group_that_ends_keeps_its_weight),
        RIG_TEST(tracks_on_parts_of_a_property_blend_and_return_to_rest),
        RIG_TEST(a_custom_property_may_change_its_own_root),
        RIG_TEST(destroyed_groups_give_up_their_slots),
        RIG_TEST(each_manager_moves_its_own_roots_and_their_clones),
        RIG_TEST(only_a_clip_from_a_file_takes_over_from_its_first),
        RIG_TEST(bad_input_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
