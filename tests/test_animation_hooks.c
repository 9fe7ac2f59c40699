// Where the program takes part in animation: managers, callbacks and custom properties.
#include "animation_rig.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_manager_is_a_clock_that_needs_no_scene), RIG_TEST(a_custom_property_blends_with_its_rest),
        RIG_TEST(callbacks_may_destroy_groups_and_roots),   RIG_TEST(a_custom_property_may_change_its_own_root),
        RIG_TEST(destroyed_groups_give_up_their_slots),     RIG_TEST(each_manager_moves_its_own_roots_and_their_clones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
