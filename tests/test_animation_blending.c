// Several groups on one node: weights, fades, masks and the pose at rest.
#include "animation_rig.h"

#include <kish/deform.h>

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

// The bones are a chain. Its tail is as long as fills a cache, so that the search for the head grows that.
static void a_mask_covers_every_node_of_a_name_or_changes_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    enum { BONES = 40, TAIL = 15 };
    kish_node root = add_node(rig, NULL), twin = add_node(rig, "tail"), bones[BONES];
    kish_attach_node(engine, twin, root);
    char names[BONES][2] = {0};
    kish_track tracks[BONES];
    const float *start = FLOATS(0), *one = FLOATS(1);
    for (int i = 0; i < BONES; i++) {
        names[i][0] = (char)('A' + i);
        bones[i] = add_node(rig, names[i]);
        kish_attach_node(engine, bones[i], i ? bones[i - 1] : root);
        tracks[i] = (kish_track){names[i], KISH_PROPERTY_POSITION_X, .key_count = 1, start, one};
    }
    kish_clip clip = kish_create_clip(engine, &(kish_clip_data){NULL, BONES, tracks});
    kish_animation_group group = kish_create_animation_group(engine, clip, root);
    kish_set_name(engine, bones[BONES - TAIL], "tail");

    kish_animation_mask mask = {KISH_MASK_EXCLUDE, 2, (const char*[]){"tail", "tail"}, .subtrees = true};
    long failures = 0;
    for (bool masked = false; !masked; failures += !masked) {
        rig->fail_allocation = rig->allocations + failures + 1;
        masked = !kish_set_animation_mask(engine, group, &mask);
        rig->fail_allocation = 0;
        if (!masked) assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "memory");
        assert_ok(rig, kish_go_to_time(engine, group, 0));
        for (int i = 0; i < BONES; i++) assert_x(rig, bones[i], (masked && i >= BONES - TAIL ? 0 : 1));
    }
    assert_true(failures > 0);

    mask = (kish_animation_mask){KISH_MASK_INCLUDE, 2, (const char*[]){"tail", "B"}};
    assert_ok(rig, kish_set_animation_mask(engine, group, &mask));
    for (int i = 0; i < BONES; i++) assert_x(rig, bones[i], (i == 1 || i == BONES - TAIL ? 1 : 0));
    kish_set_animation_mask(engine, group, &(kish_animation_mask){.name_count = 2, (const char*[]){"B", NULL}});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "name 1 is NULL");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(weights_are_scaled_down_or_made_up_by_the_rest),
        RIG_TEST(an_ended_group_holds_its_pose_until_another_takes_over),
        RIG_TEST(a_mask_or_a_listener_gives_control_of_a_bone),
        RIG_TEST(a_mask_covers_every_node_of_a_name_or_changes_nothing),
        RIG_TEST(a_group_that_ends_keeps_its_weight),
        RIG_TEST(tracks_on_parts_of_a_property_blend_and_return_to_rest),
        RIG_TEST(only_a_clip_from_a_file_takes_over_from_its_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
