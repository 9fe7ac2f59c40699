// The hierarchy: transforms, parenting, cloning and bounds.
#include "math/simd.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>

static kish_node add_child(Rig* rig, kish_node parent, const char* name, kish_vec3 position) {
    kish_node node = kish_create_transform_node(rig->engine, name);
    assert_ok(rig, kish_set_position(rig->engine, node, position));
    assert_ok(rig, kish_attach_node(rig->engine, node, parent));
    return node;
}

static kish_vec3 world_position(Rig* rig, kish_node node) {
    kish_mat4 world = kish_get_world_matrix(rig->engine, node);
    return kish_transform_point(&world, (kish_vec3){0, 0, 0});
}

static void children_follow_their_parents(void** state) {
    Rig* rig = *state;
    kish_node child = kish_create_transform_node(rig->engine, NULL); // older than its parent
    kish_node parent = add_child(rig, (kish_node){0}, NULL, (kish_vec3){1, 0, 0});
    kish_set_position(rig->engine, child, (kish_vec3){0, 0, 1});
    kish_attach_node(rig->engine, child, parent);
    assert_vec3(world_position(rig, child), 1, 0, 1);
    kish_set_rotation(rig->engine, parent, (kish_quat){0, 7, 0, 7});
    kish_set_scaling(rig->engine, parent, (kish_vec3){1, 1, 3});
    assert_vec3(world_position(rig, child), 4, 0, 0);

    assert_ok(rig, kish_set_parent(rig->engine, child, (kish_node){0}));
    assert_vec3(kish_get_position(rig->engine, child), 4, 0, 0);
    assert_ok(rig, kish_set_parent(rig->engine, child, parent));
    assert_vec3(kish_get_position(rig->engine, child), 0, 0, 1);
    assert_vec3(kish_get_transform(rig->engine, child).scaling, 1, 1, 1);
}

static void cycles_and_bad_numbers_change_nothing(void** state) {
    Rig* rig = *state;
    kish_node top = add_child(rig, (kish_node){0}, NULL, (kish_vec3){1, 2, 3});
    kish_node bottom = add_child(rig, add_child(rig, top, NULL, (kish_vec3){0}), NULL, (kish_vec3){0});
    kish_attach_node(rig->engine, top, bottom);
    assert_error(rig, KISH_ERROR_CYCLE, "itself");
    kish_attach_node(rig->engine, bottom, bottom);
    assert_error(rig, KISH_ERROR_CYCLE, "itself");
    kish_set_scaling(rig->engine, top, (kish_vec3){1, INFINITY, 1});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "infinity");
    assert_vec3(world_position(rig, bottom), 1, 2, 3);

    kish_set_scaling(rig->engine, top, (kish_vec3){0, 0, 0});
    kish_set_parent(rig->engine, rig->camera, top);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "scale is zero");
    assert_int_equal(kish_get_parent(rig->engine, rig->camera).id, 0);
}

static void a_clone_has_the_same_shape_and_its_own_life(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = add_child(rig, rig->camera, "root", (kish_vec3){1, 0, 0});
    kish_node arm = add_child(rig, root, "arm", (kish_vec3){0, 1, 0});
    add_child(rig, add_child(rig, arm, "hand", (kish_vec3){0, 1, 0}), "finger", (kish_vec3){0, 1, 0});
    kish_node lamp = kish_create_point_light(engine, (kish_vec3){0, 0, 2}, 5);
    kish_set_name(engine, lamp, "lamp");
    kish_set_visible(engine, lamp, false);
    kish_attach_node(engine, lamp, root);

    kish_node copy = kish_clone_node(engine, root);
    assert_ok(rig, kish_destroy_node(engine, root));
    assert_false(kish_is_node_valid(engine, arm));
    assert_int_equal(kish_get_first_child(engine, rig->camera).id, 0);
    assert_vec3(world_position(rig, kish_find_node(engine, copy, "finger")), 1, 3, 0);
    kish_node second = kish_get_next_sibling(engine, kish_get_first_child(engine, copy));
    assert_string_equal(kish_get_name(engine, second), "lamp");
    assert_float_equal(kish_get_light(engine, second).intensity, 5, 0);
    assert_false(kish_is_visible(engine, second));
    assert_int_equal(kish_find_node(engine, second, "arm").id, 0);
}

static void bounds_hold_the_visible_meshes(void** state) {
    Rig* rig = *state;
    assert_true(kish_get_scene_bounds(rig->engine, rig->scene).min.x >
                kish_get_scene_bounds(rig->engine, rig->scene).max.x);
    kish_node near = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){1, 0, 0});
    kish_node far = add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0, 0, 9});
    kish_set_rotation(rig->engine, near, kish_quat_from_euler(0, 0, KISH_PI / 4));
    assert_vec3(kish_get_scene_bounds(rig->engine, rig->scene).max, 1 + sqrtf(0.5F), sqrtf(0.5F), 9.5F);
    assert_vec3(kish_get_world_bounds(rig->engine, far).min, -0.5F, -0.5F, 8.5F);
    kish_set_visible(rig->engine, far, false);
    assert_vec3(kish_get_scene_bounds(rig->engine, rig->scene).max, 1 + sqrtf(0.5F), sqrtf(0.5F), 0.5F);
}

static void a_chain_of_a_hundred_thousand_needs_no_stack(void** state) {
    Rig* rig = *state;
    kish_node top = kish_create_transform_node(rig->engine, NULL), bottom = top;
    for (int i = 0; i < 100000; i++) bottom = add_child(rig, bottom, i == 99999 ? "end" : NULL, (kish_vec3){1, 0, 0});
    kish_node copy = kish_clone_node(rig->engine, top);
    assert_ok(rig, kish_destroy_node(rig->engine, top));
    assert_vec3(world_position(rig, kish_find_node(rig->engine, copy, "end")), 100000, 0, 0);
}

static void workers_move_many_subtrees_rightly(void** state) {
    Rig* rig = *state;
    enum { COUNT = 20000 };
    kish_node* leaves = calloc(COUNT, sizeof *leaves);
    for (int i = 0; i < COUNT; i++)
        leaves[i] = add_child(rig, kish_create_transform_node(rig->engine, NULL), NULL, (kish_vec3){0, 1, 0});
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    for (int i = 0; i < COUNT; i++)
        kish_set_position(rig->engine, kish_get_parent(rig->engine, leaves[i]), (kish_vec3){(float)i, 0, 0});
    for (int i = 0; i < COUNT; i++) assert_vec3(world_position(rig, leaves[i]), (float)i, 1, 0);
    free(leaves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(children_follow_their_parents),
        RIG_TEST(cycles_and_bad_numbers_change_nothing),
        RIG_TEST(a_clone_has_the_same_shape_and_its_own_life),
        RIG_TEST(bounds_hold_the_visible_meshes),
        RIG_TEST(a_chain_of_a_hundred_thousand_needs_no_stack),
        RIG_TEST(workers_move_many_subtrees_rightly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
