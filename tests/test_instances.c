// Thin instances: where they are drawn, their bounds, what their changes cost, and culling.
#include "channels.h"
#include "support.h"

#include "gpu/gpu.h"
#include "instance/instance_set.h"

#include <math.h>
#include <stdlib.h>

enum { BOX_VERTICES = 24, LEFT = 12, RIGHT = 52 }; // the columns that show x = -1.2 and 1.2

static kish_mat4 placed(float x, float y, float z, float scale) {
    return kish_compose_mat4(&(kish_transform){{x, y, z}, {0, 0, 0, 1}, {scale, scale, scale}});
}

static kish_node add_white_box(Rig* rig) {
    return add_box(rig, flat_material(rig, 1, 1, 1), (kish_vec3){0});
}

static void add_at(Rig* rig, kish_node node, float x) {
    kish_mat4 matrix = placed(x, 0, 0, 0.5F);
    assert_ok(rig, kish_add_thin_instance(rig->engine, node, &matrix));
}

// Which of the three columns are white, as a string of 0 and 1.
static void assert_row(Rig* rig, const char* expected) {
    Picture picture = draw_picture(rig);
    char row[4] = "";
    for (int i = 0; i < 3; i++) row[i] = picture.rgba[(size_t)(MIDDLE * RIG_SIZE + LEFT + i * 20) * 4] ? '1' : '0';
    free(picture.rgba);
    assert_string_equal(row, expected);
}

static void instances_come_change_and_go(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_white_box(rig);
    assert_row(rig, "010");
    add_at(rig, box, -1.2F);
    assert_row(rig, "100");
    add_at(rig, box, 0);
    add_at(rig, box, 1.2F);
    assert_row(rig, "111");

    assert_ok(rig, kish_set_thin_instance_colors(engine, box, 2, 1, &(kish_color4){1, 0, 0, 1}));
    assert_pixel(rig, RIGHT, MIDDLE, 255, 0, 0);
    assert_pixel(rig, LEFT, MIDDLE, 255, 255, 255);
    assert_ok(rig, kish_remove_thin_instance(engine, box, 0));
    assert_row(rig, "011");
    assert_pixel(rig, RIGHT, MIDDLE, 255, 0, 0);
    assert_float_equal(kish_get_thin_instance_matrix(engine, box, 0).m[12], 1.2F, 0);
    assert_float_equal(kish_get_thin_instance_color(engine, box, 0).g, 0, 0);

    kish_edit_thin_instance_matrices(engine, box, 1, 1)->rows[0][3] = -1.2F;
    kish_edit_thin_instance_colors(engine, box, 1, 1)->r = 0;
    assert_pixel(rig, LEFT, MIDDLE, 0, 255, 255);
    assert_ok(rig, kish_set_thin_instance_count(engine, box, 3));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 255);
    assert_ok(rig, kish_set_thin_instances(engine, box, NULL, 0));
    assert_row(rig, "000");
    assert_ok(rig, kish_clear_thin_instances(engine, box));
    assert_row(rig, "010");
    assert_int_equal(kish_get_thin_instance_count(engine, box), 0);
}

static void bounds_follow_the_instances_and_their_mesh(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_white_box(rig);
    kish_set_thin_instances(engine, box, (kish_mat4[]){placed(-100, 0, 0, 1), placed(-50, 3, 0, 2)}, 2);
    assert_row(rig, "000");
    assert_int_equal(kish_get_stats(engine).meshes_culled, 1);
    kish_set_position(engine, box, (kish_vec3){100, 0, 0});
    assert_row(rig, "010");
    assert_vec3(kish_get_world_bounds(engine, box).min, -0.5F, -0.5F, -1);
    assert_vec3(kish_get_world_bounds(engine, box).max, 51, 4, 1);
    kish_edit_thin_instance_matrices(engine, box, 1, 1)->rows[0][3] = INFINITY;
    assert_float_equal(kish_get_world_bounds(engine, box).max.x, 0.5F, 1e-4F);
    kish_remove_thin_instance(engine, box, 1);
    kish_set_thin_instance_margin(engine, box, 2);
    assert_vec3(kish_get_world_bounds(engine, box).max, 2.5F, 2.5F, 2.5F);
    kish_remove_thin_instance(engine, box, 0);
    kish_bounds none = kish_get_world_bounds(engine, box);
    assert_true(none.min.x > none.max.x);
}

static void a_hierarchy_is_repeated_as_a_whole_and_cloned(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = kish_create_transform_node(engine, NULL), near = add_white_box(rig), far = add_white_box(rig);
    kish_add_to_scene(engine, rig->scene, root);
    kish_attach_node(engine, near, root);
    kish_attach_node(engine, far, root);
    kish_set_position(engine, far, (kish_vec3){4.8F, 0, 0});
    add_at(rig, root, -1.2F);
    assert_row(rig, "101");
    kish_set_position(engine, far, (kish_vec3){2.4F, 0, 0});
    assert_row(rig, "110");
    assert_int_not_equal(kish_add_thin_instance(engine, far, &(kish_mat4){0}), KISH_OK);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "already repeated");

    kish_node copy = kish_clone_node(engine, root);
    kish_destroy_node(engine, root);
    kish_add_to_scene(engine, rig->scene, copy);
    kish_set_position(engine, copy, (kish_vec3){1.2F, 0, 0});
    assert_row(rig, "011");
    assert_vec3(kish_get_world_bounds(engine, copy).max, 1.45F, 0.25F, 0.25F);
    kish_destroy_node(engine, kish_get_first_child(engine, copy));
    assert_row(rig, "001");
}

static void a_skinned_mesh_is_repeated_in_its_pose(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_white_box(rig), joint = kish_create_transform_node(engine, NULL);
    add_at(rig, box, -1.2F);
    add_at(rig, box, 0);
    uint32_t joints[BOX_VERTICES] = {0};
    float weights[BOX_VERTICES];
    for (int i = 0; i < BOX_VERTICES; i++) weights[i] = 1;
    kish_skin_data skin = {
        .joint_count = 1, .joints = &joint, .influence_count = 1, .vertex_joints = joints, .vertex_weights = weights};
    assert_ok(rig, kish_set_skin(engine, box, &skin));
    assert_row(rig, "110");
    kish_set_position(engine, joint, (kish_vec3){2.4F, 0, 0});
    assert_row(rig, "011");
    assert_vec3(kish_get_world_bounds(engine, box).min, -0.25F, -0.25F, -0.25F);
    assert_vec3(kish_get_world_bounds(engine, box).max, 1.45F, 0.25F, 0.25F);
}

static void only_what_changes_is_uploaded(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_white_box(rig);
    kish_set_position(engine, box, (kish_vec3){0, 0, -100});
    assert_ok(rig, kish_set_thin_instance_count(engine, box, 100000));
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_true(kish_get_stats(engine).bytes_uploaded > 100000 * sizeof(kish_mat3x4));
    assert_ok(rig, kish_render_frame(engine, 0));
    uint64_t steady = kish_get_stats(engine).bytes_uploaded;

    long allocations = rig->allocations;
    kish_mat4 matrix = placed(0, 0, 1, 1);
    kish_set_thin_instance_matrices(engine, box, 5, 1, &matrix);
    kish_set_thin_instance_matrices(engine, box, 99999, 1, &matrix);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_uint_in_range(kish_get_stats(engine).bytes_uploaded - steady, 1, 8192);
    assert_int_equal(kish_get_stats(engine).gpu_objects_created, 0);
    assert_int_equal(rig->allocations, allocations);
}

static uint32_t count_drawn(Rig* rig, kish_node mesh) {
    kish_engine* engine = rig->engine;
    WGPUBuffer copy = kish_create_buffer(engine, WGPUBufferUsage_CopyDst | WGPUBufferUsage_MapRead, 4);
    WGPUCommandEncoder encoder = kish_begin_commands(engine);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, kish_instanced_mesh_of(&engine->nodes, (uint32_t)mesh.id)->draw,
                                         offsetof(DrawHeader, drawn_count), copy, 0, 4);
    assert_ok(rig, kish_submit(engine, encoder));
    uint32_t count = 0;
    assert_ok(rig, kish_read_buffer(engine, &engine->gpu.device, copy, 4, 4, 1, &count));
    wgpuBufferRelease(copy);
    return count;
}

// Blended, so that their order shows. All but each thousandth instance are far out of sight.
static void check_culling(Rig* rig) {
    enum { COUNT = 70001, STEP = 1000, SEEN = COUNT / STEP + 1 };
    kish_engine* engine = rig->engine;
    kish_standard_def def = kish_default_standard_def();
    def.emissive = (kish_color3){1, 1, 1};
    def.alpha = 0.5F;
    kish_material material = kish_create_standard_material(engine, &def);
    kish_node few = add_box(rig, material, (kish_vec3){0}), many = add_box(rig, material, (kish_vec3){0});
    kish_set_thin_instance_count(engine, few, SEEN);
    kish_set_thin_instance_count(engine, many, COUNT);
    for (uint32_t i = 0; i < COUNT; i++) {
        float turn = (float)i;
        kish_mat4 matrix = placed(i % STEP ? 50 : sinf(turn) * 2.3F, cosf(turn * 3) * 2, 0, 1);
        kish_color4 color = {(float)(i % 3) / 2, (float)(i % 7) / 6, 1, 1};
        for (int both = 0; both <= (i % STEP == 0); both++) {
            kish_set_thin_instance_matrices(engine, both ? few : many, both ? i / STEP : i, 1, &matrix);
            kish_set_thin_instance_colors(engine, both ? few : many, both ? i / STEP : i, 1, &color);
        }
    }
    kish_set_visible(engine, many, false);
    Picture whole = draw_picture(rig);
    kish_set_visible(engine, many, true);
    kish_set_visible(engine, few, false);
    Picture culled = draw_picture(rig);
    assert_true(rmse_from_blank(whole) > 50);
    assert_memory_equal(whole.rgba, culled.rgba, (size_t)RIG_SIZE * RIG_SIZE * 4);
    assert_int_equal(count_drawn(rig, many), SEEN);
    free(whole.rgba);
    free(culled.rgba);

    kish_edit_thin_instance_matrices(engine, many, 1, 1)->rows[0][3] = 0;
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_int_equal(count_drawn(rig, many), SEEN + 1);
    kish_set_thin_instance_count(engine, many, 2000);
    kish_set_scaling(engine, many, (kish_vec3){0.01F, 0.01F, 0.01F});
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_int_equal(count_drawn(rig, many), 2000);
}

static void culling_leaves_the_picture_as_it_was(void** state) {
    check_culling(*state);
    Rig bundled;
    kish_engine_def def = kish_default_engine_def();
    def.multi_draw = false;
    open_rig_on_device(&bundled, &def, kish_get_webgpu(((Rig*)*state)->engine));
    check_culling(&bundled);
    close_rig(&bundled);
}

static void plain_meshes_draw_beside_instanced_ones(void** state) {
    Rig* rig = *state;
    kish_node first = add_white_box(rig), plain = kish_clone_node(rig->engine, first);
    kish_node second = kish_clone_node(rig->engine, first);
    kish_add_to_scene(rig->engine, rig->scene, plain);
    kish_add_to_scene(rig->engine, rig->scene, second);
    add_at(rig, first, -1.2F);
    add_at(rig, second, 1.2F);
    assert_row(rig, "111");
}

static void other_passes_draw_them_too(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    // Enough to be culled, with all but the last out of sight.
    kish_node box = add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){100, 0, 0});
    kish_mat4 in_sight = placed(-100, 0, 3, 2);
    kish_set_thin_instance_count(engine, box, 3000);
    kish_add_thin_instance(engine, box, &in_sight);

    kish_texture depths = add_channel(rig, KISH_CHANNEL_VIEW_DEPTH);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_float_equal(read_texel(rig, depths, MIDDLE, MIDDLE).x, 7, 1e-4F);

    kish_pbr_def clear = kish_default_pbr_def();
    clear.metallic = clear.roughness = 0;
    kish_material glass = kish_create_pbr_material(engine, &clear);
    kish_transmission_def transmission = kish_default_transmission_def();
    transmission.intensity = 1;
    assert_ok(rig, kish_set_pbr_transmission(engine, glass, &transmission));
    add_at(rig, add_box(rig, glass, (kish_vec3){0}), 0);
    Picture picture = draw_picture(rig);
    assert_int_in_range(picture.rgba[(size_t)(MIDDLE * RIG_SIZE + MIDDLE) * 4], 200, 255);
    free(picture.rgba);
}

static void bad_arguments_are_named_and_change_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_white_box(rig);
    kish_remove_thin_instance(engine, box, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "has no thin instances");
    kish_set_thin_instance_count(engine, box, UINT32_MAX);
    assert_error(rig, KISH_ERROR_LIMIT, "thin instances");
    kish_set_thin_instances(engine, box, (kish_mat4[]){placed(0, 0, 0, 1), placed(NAN, 0, 0, 1)}, 2);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "matrix 1 has a NaN");
    kish_set_thin_instance_count(engine, rig->camera, 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "need a mesh");
    assert_row(rig, "010");

    add_at(rig, box, 1.2F);
    assert_null(kish_edit_thin_instance_matrices(engine, box, 1, UINT32_MAX));
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no thin instance 1: the node has 1");
    kish_set_thin_instance_colors(engine, box, 0, 1, &(kish_color4){NAN});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "a colour");
    kish_add_thin_instance(engine, box, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "NULL");
    kish_set_thin_instance_margin(engine, box, -1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "margin");
    assert_row(rig, "001");
}

static void running_out_of_memory_changes_nothing(void** state) {
    Rig* rig = *state;
    kish_node box = add_white_box(rig);
    kish_mat4 matrices[100];
    for (int i = 0; i < 100; i++) matrices[i] = placed(1.2F, 0, 0, 0.5F);
    for (long nth = 1;; nth++) {
        rig->fail_allocation = rig->allocations + nth;
        kish_result result = kish_set_thin_instances(rig->engine, box, matrices, 100);
        rig->fail_allocation = 0;
        if (!result) break;
        assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
        assert_row(rig, "010");
    }
    assert_row(rig, "001");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(instances_come_change_and_go),
        RIG_TEST(bounds_follow_the_instances_and_their_mesh),
        RIG_TEST(a_hierarchy_is_repeated_as_a_whole_and_cloned),
        RIG_TEST(a_skinned_mesh_is_repeated_in_its_pose),
        RIG_TEST(only_what_changes_is_uploaded),
        RIG_TEST(culling_leaves_the_picture_as_it_was),
        RIG_TEST(plain_meshes_draw_beside_instanced_ones),
        RIG_TEST(other_passes_draw_them_too),
        RIG_TEST(bad_arguments_are_named_and_change_nothing),
        RIG_TEST(running_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
