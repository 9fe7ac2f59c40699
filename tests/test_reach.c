// Exact extents of posed meshes, and view offsets.
#include "support.h"

#include <math.h>

static float reach_along(Rig* rig, kish_node node, float x, float y) {
    float reach = NAN;
    assert_ok(rig, kish_measure_reach(rig->engine, node, &(kish_vec3){x, y, 0}, 1, &reach));
    return reach;
}

static void reach_follows_vertices_through_morphs_and_skins(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_geometry_data triangle = {3, (float[]){0, 0, 0, 1, 0, 0, 0, 1, 0}};
    kish_node mesh = kish_create_mesh(engine, kish_create_geometry(engine, &triangle), flat_material(rig, 1, 1, 1));
    assert_float_equal(reach_along(rig, mesh, 1, 1), 1, 1e-6); // its box reaches 2

    kish_morph_target target = {.positions = (float[]){0, 0, 0, 2, 0, 0, 0, 0, 0}};
    assert_ok(rig, kish_set_morph_targets(engine, mesh, &target, 1));
    assert_ok(rig, kish_set_morph_target_weight(engine, mesh, 0, 0.5F));
    assert_float_equal(reach_along(rig, mesh, 1, 1), 2, 1e-6);

    kish_node joints[] = {kish_create_transform_node(engine, NULL), kish_create_transform_node(engine, NULL)};
    kish_skin_data skin = {2, joints, NULL, 2, (uint32_t[]){0, 1, 0, 1, 0, 1}, (float[]){1, 0, 0.5F, 0.5F, 1, 0}};
    assert_ok(rig, kish_set_skin(engine, mesh, &skin));
    assert_ok(rig, kish_set_position(engine, joints[1], (kish_vec3){0, 6, 0}));
    assert_float_equal(reach_along(rig, mesh, 1, 1), 5, 1e-5);
    assert_float_equal(reach_along(rig, mesh, -1, 0), 0, 1e-6);

    assert_ok(rig, kish_set_visible(engine, mesh, false));
    assert_true(reach_along(rig, mesh, 1, 0) == -INFINITY);
}

static void a_view_offset_shows_its_part_of_the_picture(void** state) {
    Rig* rig = *state;
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    assert_ok(rig, kish_set_view_offset(rig->engine, rig->camera, &(kish_view_offset){1, 0.5F, 0, 0.5F, 0.5F}));
    assert_pixel(rig, 2, RIG_SIZE - 3, 255, 0, 0);
    assert_pixel(rig, RIG_SIZE / 2, RIG_SIZE / 2, 0, 0, 0);
    kish_set_view_offset(rig->engine, rig->camera, &(kish_view_offset){1});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "positive");
    assert_ok(rig, kish_set_view_offset(rig->engine, rig->camera, NULL));
    assert_pixel(rig, RIG_SIZE / 2, RIG_SIZE / 2, 255, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(reach_follows_vertices_through_morphs_and_skins),
        RIG_TEST(a_view_offset_shows_its_part_of_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
