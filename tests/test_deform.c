// Skins, morph targets and baked crowds: where they put vertices, and the bounds that follow them.
#include "support.h"

#include <kish/animation.h>
#include <kish/crowd.h>
#include <kish/deform.h>
#include <math.h>
#include <stdlib.h>

enum { BOX_VERTICES = 24 };

static const char CHARACTER[] = SOURCE_DIR "/examples/assets/character.glb";

static kish_node add_red_box(Rig* rig) {
    return add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
}

// The unit box is drawn there, and not to either side.
static void assert_box_at(Rig* rig, float x) {
    uint32_t column = (uint32_t)(32 + x * 15.5F);
    assert_pixel(rig, column - 5, 32, 255, 0, 0);
    assert_pixel(rig, column + 5, 32, 255, 0, 0);
    assert_pixel(rig, column - 11, 32, 0, 0, 0);
    assert_pixel(rig, column + 11, 32, 0, 0, 0);
}

// Every vertex gets the same influences.
static kish_result skin_box(Rig* rig, kish_node box, kish_skin_data data) {
    uint32_t joints[BOX_VERTICES * 64];
    float weights[BOX_VERTICES * 64];
    for (uint32_t i = 0; i < BOX_VERTICES * data.influence_count; i++) {
        joints[i] = data.vertex_joints[i % data.influence_count];
        weights[i] = data.vertex_weights[i % data.influence_count];
    }
    data.vertex_joints = joints;
    data.vertex_weights = weights;
    return kish_set_skin(rig->engine, box, &data);
}

static void any_count_of_joints_and_influences_places_a_mesh(void** state) {
    Rig* rig = *state;
    enum { JOINTS = 3000 };
    static kish_node joints[JOINTS];
    for (int i = 0; i < JOINTS; i++) joints[i] = kish_create_transform_node(rig->engine, NULL);
    kish_node box = add_red_box(rig);
    kish_set_position(rig->engine, box, (kish_vec3){0, 50, 0}); // which the skin overrides
    const uint32_t counts[] = {1, 4, 8, 11};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        uint32_t count = counts[i], indices[11];
        float weights[11];
        for (uint32_t k = 0; k < count; k++) indices[k] = k + 1 < count ? k : JOINTS - 1, weights[k] = 7;
        assert_ok(rig, skin_box(rig, box, (kish_skin_data){JOINTS, joints, NULL, count, indices, weights}));
        kish_set_position(rig->engine, joints[JOINTS - 1], (kish_vec3){(float)count, 0, 0});
        assert_box_at(rig, 1);
    }
    assert_ok(rig,
              skin_box(rig, box, (kish_skin_data){JOINTS, joints, NULL, 2, (uint32_t[]){5, 99999}, (float[]){0, 0}}));
    kish_set_position(rig->engine, joints[5], (kish_vec3){-1, 0, 0});
    assert_box_at(rig, -1);
}

static void a_skin_has_the_same_bounds_whatever_joints_it_leaves_unused(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    enum { JOINTS = 300, VERTICES = 6 };
    kish_node joints[JOINTS];
    for (int i = 0; i < JOINTS; i++) joints[i] = kish_create_transform_node(engine, NULL);
    const float positions[VERTICES * 3] = {1, 0, 0, 0, 1, 0, 2, 0, 5, 0, 2, 0, 3, 0, 0, 0, -3, -1};
    kish_node mesh = kish_create_mesh(engine, kish_create_geometry(engine, &(kish_geometry_data){VERTICES, positions}),
                                      flat_material(rig, 1, 0, 0));
    kish_set_position(engine, joints[0], (kish_vec3){10, 0, 0});
    for (uint32_t last = 1; last < JOINTS; last += JOINTS - 2) {
        kish_set_position(engine, joints[last], (kish_vec3){0, 20, 0});
        const uint32_t indices[VERTICES] = {last, 0, last, 0, last, 0};
        kish_skin_data skin = {last + 1, joints, NULL, 1, indices, (float[]){1, 1, 1, 1, 1, 1}};
        assert_ok(rig, kish_set_skin(engine, mesh, &skin));
        assert_vec3(kish_get_world_bounds(engine, mesh).min, 1, -3, -1);
        assert_vec3(kish_get_world_bounds(engine, mesh).max, 10, 20, 5);
    }
}

static void a_destroyed_joint_gives_way_to_the_first_that_is_left(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    for (int drawn_first = 0; drawn_first < 2; drawn_first++) {
        kish_node box = add_red_box(rig), joints[3];
        const float places[] = {-1, 1, 50};
        for (int i = 0; i < 3; i++) {
            joints[i] = kish_create_transform_node(engine, NULL);
            kish_set_position(engine, joints[i], (kish_vec3){places[i], 0, 0});
        }
        assert_ok(rig, skin_box(rig, box, (kish_skin_data){3, joints, NULL, 1, (uint32_t[]){2}, (float[]){1}}));
        if (drawn_first) assert_pixel(rig, 16, 32, 0, 0, 0); // it is culled
        kish_destroy_node(engine, joints[2]);
        assert_box_at(rig, -1);
        kish_destroy_node(engine, joints[0]);
        kish_create_transform_node(engine, NULL); // in its slot
        assert_vec3(kish_get_world_bounds(engine, box).max, 1.5F, 0.5F, 0.5F);
        assert_box_at(rig, 1);
        kish_set_position(engine, joints[1], (kish_vec3){0});
        assert_box_at(rig, 0);
        kish_destroy_node(engine, joints[1]);
        assert_pixel(rig, 32, 32, 0, 0, 0);
        assert_pixel(rig, 32, 32, 0, 0, 0);
        assert_int_equal(kish_get_stats(engine).bytes_uploaded, 0);
        kish_destroy_node(engine, box);
    }
}

static void bounds_and_culling_follow_the_pose(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node joint = kish_create_transform_node(engine, NULL), box = add_red_box(rig);
    kish_mat4 bind = kish_create_identity_mat4();
    bind.m[12] = -40;
    assert_ok(rig, skin_box(rig, box, (kish_skin_data){1, &joint, &bind, 1, (uint32_t[]){0}, (float[]){1}}));
    assert_vec3(kish_get_world_bounds(engine, box).min, -40.5F, -0.5F, -0.5F);
    assert_pixel(rig, 32, 32, 0, 0, 0);
    assert_int_equal(kish_get_stats(engine).meshes_culled, 1);
    kish_set_position(engine, joint, (kish_vec3){41, 0, 0});
    assert_vec3(kish_get_scene_bounds(engine, rig->scene).max, 1.5F, 0.5F, 0.5F);
    assert_box_at(rig, 1);
    kish_set_position(engine, box, (kish_vec3){99, 0, 0});
    assert_box_at(rig, 1);

    kish_set_scaling(engine, joint, (kish_vec3){0});
    assert_pixel(rig, 47, 32, 0, 0, 0);
    assert_vec3(kish_get_world_bounds(engine, box).max, 41, 0, 0);
    kish_set_scaling(engine, joint, (kish_vec3){1, 1, 1});
    assert_box_at(rig, 1);
    kish_set_position(engine, box, (kish_vec3){0});
    kish_set_geometry(engine, box, kish_get_geometry(engine, add_red_box(rig)));
    assert_box_at(rig, 0);
}

static void many_morph_targets_apply_before_the_skin(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    enum { TARGETS = 300 };
    float rightward[BOX_VERTICES * 3] = {0}, weights[TARGETS];
    for (size_t i = 0; i < BOX_VERTICES; i++) rightward[i * 3] = 1;
    static kish_morph_target targets[TARGETS];
    for (int i = 0; i < TARGETS; i++) targets[i].positions = i % 3 ? rightward : NULL, weights[i] = 1.F / 200;
    targets[TARGETS - 1].name = "last";
    kish_node root = kish_create_transform_node(engine, "root"), box = add_red_box(rig);
    kish_attach_node(engine, box, root);
    assert_ok(rig, skin_box(rig, box, (kish_skin_data){1, &root, NULL, 1, (uint32_t[]){0}, (float[]){1}}));
    assert_ok(rig, kish_set_morph_targets(engine, box, targets, TARGETS));
    assert_string_equal(kish_get_morph_target_name(engine, box, TARGETS - 1), "last");
    assert_ok(rig, kish_set_morph_target_weight(engine, box, TARGETS - 1, -1));
    assert_vec3(kish_get_world_bounds(engine, box).min, -1.5F, -0.5F, -0.5F);
    assert_box_at(rig, -1);
    assert_ok(rig, kish_set_morph_target_weights(engine, box, weights, TARGETS));
    assert_box_at(rig, 1);
    kish_set_rotation(engine, root, (kish_quat){0, 0, 1, 0});
    assert_box_at(rig, -1);

    kish_node copy = kish_clone_node(engine, root);
    kish_set_morph_target_weight(engine, box, 1, 30);
    kish_set_rotation(engine, copy, (kish_quat){0, 0, 0, 1});
    kish_add_to_scene(engine, rig->scene, copy);
    assert_box_at(rig, 1);
}

static void a_weight_counts_before_any_frame(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    float rightward[BOX_VERTICES * 3] = {0}, reach;
    for (size_t i = 0; i < BOX_VERTICES; i++) rightward[i * 3] = 1;
    kish_node box = add_red_box(rig);
    kish_morph_target targets[] = {{NULL, rightward}, {NULL, rightward}, {NULL, rightward}};
    assert_ok(rig, kish_set_morph_targets(engine, box, targets, 3));
    assert_box_at(rig, 0);
    for (uint32_t i = 3; i--;) assert_ok(rig, kish_set_morph_target_weight(engine, box, i, (float)i + 1));
    assert_ok(rig, kish_measure_reach(engine, box, &(kish_vec3){1, 0, 0}, 1, &reach));
    assert_float_equal(reach, 6.5F, 1e-4);

    assert_ok(rig, kish_set_morph_target_weights(engine, box, (float[]){1, 0, 0}, 3));
    kish_track track = {NULL, KISH_PROPERTY_SCALING, .key_count = 1, (float[]){0}, (float[]){1, 1, 1}};
    kish_create_animation_group(engine, kish_create_clip(engine, &(kish_clip_data){NULL, 1, &track}), box);
    kish_node figure = kish_create_baked_instance(engine, kish_bake_animations(engine, box, 0));
    kish_destroy_node(engine, box);
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, figure));
    assert_box_at(rig, 1);
}

// It faces the camera, covers the middle of the picture, and has no back.
static kish_node add_triangle(Rig* rig, kish_material material) {
    kish_geometry_data data = {3, (float[]){-1, -1, 0, 1, -1, 0, 0, 1, 0}, (float[]){0, 0, -1, 0, 0, -1, 0, 0, -1}};
    kish_node mesh = kish_create_mesh(rig->engine, kish_create_geometry(rig->engine, &data), material);
    assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, mesh));
    return mesh;
}

static void a_bone_scaled_to_zero_leaves_its_triangles_lit(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_standard_def def = kish_default_standard_def();
    def.specular = (kish_color3){0};
    kish_node mesh = add_triangle(rig, kish_create_standard_material(engine, &def));
    kish_add_to_scene(engine, rig->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 0, -1}, 1));
    kish_node joints[] = {kish_create_transform_node(engine, NULL), kish_create_transform_node(engine, NULL)};
    assert_ok(rig, kish_set_skin(engine, mesh,
                                 &(kish_skin_data){2, joints, NULL, 1, (uint32_t[]){0, 0, 1}, (float[]){1, 1, 1}}));
    kish_set_position(engine, joints[1], (kish_vec3){0, 1, 0});
    kish_set_scaling(engine, joints[1], (kish_vec3){0});
    assert_pixel(rig, 32, 32, 255, 255, 255);
}

static void joints_alone_decide_the_winding_of_a_skinned_mesh(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node mesh = add_triangle(rig, flat_material(rig, 1, 0, 0)), joint = kish_create_transform_node(engine, NULL);
    assert_ok(rig,
              kish_set_skin(engine, mesh, &(kish_skin_data){1, &joint, NULL, 1, (uint32_t[3]){0}, (float[]){1, 1, 1}}));
    const kish_vec3 scalings[][2] = {
        {{-1, 1, 1}, {1, 1, 1}}, {{1, 1, 1}, {-1, 1, 1}}, {{0, 0, 0}, {-1, 1, 0}}, {{-1, 1, 1}, {1, 1, 1}}};
    for (size_t i = 0; i < sizeof scalings / sizeof *scalings; i++) {
        kish_set_scaling(engine, mesh, scalings[i][0]);
        kish_set_scaling(engine, joint, scalings[i][1]);
        assert_pixel(rig, 32, 32, 255, 0, 0);
    }
    kish_node other = add_triangle(rig, flat_material(rig, 0, 1, 0));
    kish_set_geometry(engine, mesh, kish_get_geometry(engine, other));
    kish_destroy_node(engine, other);
    assert_pixel(rig, 32, 32, 255, 0, 0);
}

static void a_baked_part_that_grows_from_nothing_keeps_its_winding(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = kish_create_transform_node(engine, NULL), mesh = add_triangle(rig, flat_material(rig, 1, 0, 0));
    kish_set_name(engine, mesh, "part");
    kish_attach_node(engine, mesh, root);
    kish_set_scaling(engine, mesh, (kish_vec3){0});
    kish_track track = {"part", KISH_PROPERTY_SCALING, .key_count = 2, (float[]){0, 1}, (float[]){0, 0, 0, -2, 2, 2}};
    kish_create_animation_group(engine, kish_create_clip(engine, &(kish_clip_data){NULL, 1, &track}), root);
    kish_node figure = kish_create_baked_instance(engine, kish_bake_animations(engine, root, 0));
    kish_destroy_node(engine, root);
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, figure));
    assert_ok(rig, kish_play_baked_clip(engine, figure, 0, 0.5F, 0));
    assert_pixel(rig, 32, 32, 255, 0, 0);
}

static void another_geometry_ends_the_morph_weights(void** state) {
    Rig* rig = *state;
    kish_node box = add_red_box(rig);
    assert_ok(rig, kish_set_morph_targets(rig->engine, box, &(kish_morph_target){"smile"}, 1));
    assert_ok(rig, kish_set_geometry(rig->engine, box, kish_get_geometry(rig->engine, add_red_box(rig))));
    assert_int_equal(kish_get_morph_target_count(rig->engine, box), 0);
}

static void bad_input_is_named(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node box = add_red_box(rig);
    skin_box(rig, box, (kish_skin_data){1, &rig->camera, NULL, 1, (uint32_t[]){1}, (float[]){1}});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "joint is out of range");
    skin_box(rig, box, (kish_skin_data){1, &rig->camera, NULL, 1, (uint32_t[]){0}, (float[]){NAN}});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "weight is NaN");
    kish_set_skin(engine, box, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "needs joints");
    kish_set_morph_targets(engine, box, &(kish_morph_target){.positions = (float[BOX_VERTICES * 3]){INFINITY}}, 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "offset is NaN or infinite");
    kish_set_morph_targets(engine, rig->camera, &(kish_morph_target){0}, 1);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "no mesh");
    kish_set_morph_target_weight(engine, box, 0, 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "the node has 0");
    kish_bake_animations(engine, box, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no animation");
    kish_play_baked_clip(engine, box, 0, 0, 1);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "no baked instance");
    assert_box_at(rig, 0);
}

static void baked_instances_play_and_blend_their_clips(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node root = kish_create_transform_node(engine, NULL), box = add_red_box(rig);
    kish_set_name(engine, box, "box");
    kish_attach_node(engine, box, root);
    kish_set_position(engine, root, (kish_vec3){0, 50, 0});
    const float times[] = {0, 2}, places[][2] = {{-1, 1}, {1, 1}};
    for (int i = 0; i < 2; i++) {
        kish_track track = {"box", KISH_PROPERTY_POSITION_X, .key_count = 2, times, places[i]};
        kish_create_animation_group(engine, kish_create_clip(engine, &(kish_clip_data){NULL, 1, &track}), root);
    }
    kish_bake_animations(engine, root, 1e6F);
    assert_error(rig, KISH_ERROR_LIMIT, "frames");
    kish_baked_animation baked = kish_bake_animations(engine, root, 0);
    kish_node first = kish_create_baked_instance(engine, baked), figure = kish_clone_node(engine, first);
    kish_destroy_node(engine, root);
    kish_destroy_node(engine, first);
    assert_ok(rig, kish_release_baked_animation(engine, baked));
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, figure));
    assert_vec3(kish_get_world_bounds(engine, figure).max, 1.5F, 0.5F, 0.5F);
    assert_box_at(rig, -1);
    kish_render_frame(engine, 1000001); // the clock wraps many times
    assert_box_at(rig, 0);
    assert_ok(rig, kish_play_baked_clip(engine, figure, 0, 0.5F, -2));
    kish_render_frame(engine, 0.5F);
    assert_box_at(rig, 0.5F);
    assert_ok(rig, kish_play_baked_clip(engine, figure, 0, 0, 0));
    assert_ok(rig, kish_play_second_baked_clip(engine, figure, 1, 0, 1));
    assert_ok(rig, kish_set_baked_blend(engine, figure, 0.75F));
    assert_box_at(rig, 0.5F);
    kish_play_baked_clip(engine, figure, 2, 0, 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no clip 2");
}

static void a_baked_character_looks_as_the_live_one_does(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_add_to_scene(engine, rig->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    kish_node live = kish_get_asset_root(engine, kish_load_gltf(engine, CHARACTER, NULL));
    kish_set_morph_target_weight(engine, kish_find_node(engine, live, "Body"), 0, 1);
    kish_attach_node(engine, add_red_box(rig), kish_find_node(engine, live, "LeftHand"));
    kish_node roots[] = {live, kish_create_baked_instance(engine, kish_bake_animations(engine, live, 10))};
    assert_ok(rig, kish_go_to_time(engine, kish_get_animation(engine, live, 1), 0.3F));
    assert_ok(rig, kish_play_baked_clip(engine, roots[1], 1, 0.3F, 1));
    Picture pictures[2];
    for (int i = 0; i < 2; i++) {
        kish_set_transform(engine, roots[i], &(kish_transform){{0, -1.8F, 0}, {0, 1, 0, 1}, {2, 2, 2}});
        kish_add_to_scene(engine, rig->scene, roots[i]);
        pictures[i] = draw_picture(rig);
        kish_destroy_node(engine, roots[i]);
    }
    assert_true(rmse_between(pictures[0], pictures[1]) < 0.5 && rmse_from_blank(pictures[0]) > 20);
    free(pictures[0].rgba);
    free(pictures[1].rgba);
}

// There are enough of them for the workers to share.
static void many_characters_are_one_draw_and_a_steady_frame_allocates_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node original = kish_get_asset_root(engine, kish_load_gltf(engine, CHARACTER, NULL)), copies[300];
    for (int i = 0; i < 300; i++) {
        copies[i] = kish_clone_node(engine, original);
        kish_set_position(engine, copies[i], (kish_vec3){0, 0, i % 50 ? -99 : 0});
        kish_cross_fade_animation_groups(engine, kish_get_animation(engine, copies[i], 0),
                                         kish_get_animation(engine, copies[i], 1 + (uint32_t)i % 2), 1);
        assert_ok(rig, kish_add_to_scene(engine, rig->scene, copies[i]));
    }
    for (int frame = 0; frame < 2; frame++) assert_ok(rig, kish_render_frame(engine, 0.1F));
    long allocations = rig->allocations;
    for (int frame = 0; frame < 5; frame++) assert_ok(rig, kish_render_frame(engine, 0.3F));
    kish_stats stats = kish_get_stats(engine);
    assert_int_equal(rig->allocations, allocations);
    assert_true(stats.draws == 1 && stats.meshes_drawn == 6 && stats.gpu_objects_created == 0);
    kish_bounds first = kish_get_world_bounds(engine, copies[1]), last = kish_get_world_bounds(engine, copies[299]);
    assert_memory_equal(&first, &last, sizeof first);
    assert_true(fabsf(kish_get_world_bounds(engine, copies[2]).max.y - first.max.y) > 0.01F);

    kish_set_scene_surface(engine, rig->scene, (kish_surface){0});
    assert_ok(rig, kish_render_frame(engine, 0.1F));
    assert_int_equal(kish_get_stats(engine).bytes_uploaded, 0);
}

static bool use_everything(Rig* rig) {
    kish_engine* engine = rig->engine;
    kish_node root = kish_get_asset_root(engine, kish_load_gltf(engine, CHARACTER, NULL));
    kish_node copy = kish_clone_node(engine, root);
    kish_clip clip = kish_get_animation_state(engine, kish_get_animation(engine, root, 2)).clip;
    kish_baked_animation baked = kish_bake_animations(engine, copy, 4);
    return kish_create_animation_group(engine, clip, copy).id &&
           kish_clone_node(engine, kish_create_baked_instance(engine, baked)).id;
}

static void a_failed_allocation_anywhere_leaks_nothing(void** state) {
    Rig* host = *state;
    kish_engine_def def = kish_default_engine_def();
    def.worker_count = 0;
    long failures = 0;
    for (bool reached = true; reached;) {
        Rig rig;
        open_rig_on_device(&rig, &def, kish_get_webgpu(host->engine));
        rig.fail_allocation = rig.allocations + ++failures;
        bool done = use_everything(&rig);
        reached = rig.allocations >= rig.fail_allocation;
        assert_true(done || (reached && kish_get_error(rig.engine)->code == KISH_ERROR_OUT_OF_MEMORY));
        rig.fail_allocation = 0;
        close_rig(&rig);
    }
    assert_true(failures > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_count_of_joints_and_influences_places_a_mesh),
        RIG_TEST(a_skin_has_the_same_bounds_whatever_joints_it_leaves_unused),
        RIG_TEST(a_destroyed_joint_gives_way_to_the_first_that_is_left),
        RIG_TEST(bounds_and_culling_follow_the_pose),
        RIG_TEST(many_morph_targets_apply_before_the_skin),
        RIG_TEST(a_weight_counts_before_any_frame),
        RIG_TEST(a_bone_scaled_to_zero_leaves_its_triangles_lit),
        RIG_TEST(joints_alone_decide_the_winding_of_a_skinned_mesh),
        RIG_TEST(a_baked_part_that_grows_from_nothing_keeps_its_winding),
        RIG_TEST(another_geometry_ends_the_morph_weights),
        RIG_TEST(bad_input_is_named),
        RIG_TEST(baked_instances_play_and_blend_their_clips),
        RIG_TEST(a_baked_character_looks_as_the_live_one_does),
        RIG_TEST(many_characters_are_one_draw_and_a_steady_frame_allocates_nothing),
        RIG_TEST(a_failed_allocation_anywhere_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
