// What a frame draws as the scene changes, and what it costs.
#include "gpu/surface.h"
#include "scene/engine.h"
#include "support.h"

static const kish_vec3 ORIGIN = {0, 0, 0};

static void anything_can_be_hidden_removed_and_brought_back(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node group = kish_create_transform_node(engine, NULL);
    kish_add_to_scene(engine, rig->scene, group);
    kish_node box = kish_create_box(engine, 1, flat_material(rig, 1, 0, 0));
    assert_pixel(rig, 32, 32, 0, 0, 0);
    kish_attach_node(engine, box, group);
    assert_pixel(rig, 32, 32, 255, 0, 0);
    kish_set_visible(engine, group, false);
    assert_pixel(rig, 32, 32, 0, 0, 0);
    kish_set_visible(engine, group, true);
    kish_set_material(engine, box, flat_material(rig, 0, 1, 0));
    assert_pixel(rig, 32, 32, 0, 255, 0);
    kish_remove_from_scene(engine, rig->scene, group);
    assert_pixel(rig, 32, 32, 0, 0, 0);
    kish_add_to_scene(engine, rig->scene, group);
    assert_pixel(rig, 32, 32, 0, 255, 0);
    kish_set_scaling(engine, group, (kish_vec3){0, 0, 0});
    assert_pixel(rig, 32, 32, 0, 0, 0);
    kish_set_scaling(engine, group, (kish_vec3){1, 1, 1});
    assert_pixel(rig, 32, 32, 0, 255, 0);
    kish_destroy_node(engine, rig->camera);
    assert_pixel(rig, 32, 32, 0, 0, 0);
}

static void released_objects_last_while_they_are_used(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_pbr_def def = kish_default_pbr_def();
    def.emissive = (kish_color3){1, 1, 1};
    def.emissive_map.texture = kish_create_texture(engine, 1, 1, (uint8_t[]){0, 0, 255, 255}, KISH_COLOR_SPACE_SRGB);
    kish_material material = kish_create_pbr_material(engine, &def);
    kish_node box = add_box(rig, material, ORIGIN);
    assert_ok(rig, kish_release_texture(engine, def.emissive_map.texture));
    assert_ok(rig, kish_release_material(engine, material));
    kish_release_material(engine, material);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "already released");
    assert_pixel(rig, 32, 32, 0, 0, 255);

    kish_destroy_node(engine, box);
    kish_create_pbr_material(engine, &def);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "texture handle is stale");
    assert_pixel(rig, 32, 32, 0, 0, 0);
}

static void a_material_edit_costs_a_write_and_a_new_shape_needs_no_call(void** state) {
    Rig* rig = *state;
    kish_material material = flat_material(rig, 1, 0, 0);
    add_box(rig, material, ORIGIN);
    add_box(rig, flat_material(rig, 0, 0, 1), (kish_vec3){0, 0, 2});
    assert_pixel(rig, 32, 32, 255, 0, 0);

    kish_standard_def def = kish_get_standard_material(rig->engine, material);
    def.emissive = (kish_color3){0, 1, 0};
    assert_ok(rig, kish_set_standard_material(rig->engine, material, &def));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_int_equal(kish_get_stats(rig->engine).buffer_writes, 1);
    assert_int_equal(kish_get_stats(rig->engine).gpu_objects_created, 0);
    def.alpha = 0.5F;
    assert_ok(rig, kish_set_standard_material(rig->engine, material, &def));
    assert_pixel(rig, 32, 32, 0, 128, 127);

    kish_set_pbr_material(rig->engine, material, NULL);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "another kind");
    kish_set_standard_material(rig->engine, material, &(kish_standard_def){0});
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "kish_default_");
    assert_pixel(rig, 32, 32, 0, 128, 127);
}

static void blended_meshes_are_drawn_far_to_near_as_the_camera_moves(void** state) {
    Rig* rig = *state;
    for (int i = 0; i < 2; i++) {
        kish_material material = flat_material(rig, (float)(1 - i), 0, (float)i);
        kish_standard_def def = kish_get_standard_material(rig->engine, material);
        def.alpha = 0.5F;
        kish_set_standard_material(rig->engine, material, &def);
        add_box(rig, material, (kish_vec3){0, 0, (float)i * 2 - 1});
    }
    assert_pixel(rig, 32, 32, 128, 0, 64);
    kish_set_position(rig->engine, rig->camera, (kish_vec3){0, 0, 5});
    kish_look_at(rig->engine, rig->camera, ORIGIN);
    assert_pixel(rig, 32, 32, 64, 0, 128);
}

static void a_mirrored_mesh_keeps_its_front(void** state) {
    Rig* rig = *state;
    kish_geometry_data data = {.vertex_count = 3, .positions = (float[]){-1, -1, 0, 1, -1, 0, 0, 1, 0}};
    kish_node mesh =
        kish_create_mesh(rig->engine, kish_create_geometry(rig->engine, &data), flat_material(rig, 1, 1, 1));
    kish_add_to_scene(rig->engine, rig->scene, mesh);
    assert_pixel(rig, 32, 32, 255, 255, 255);
    kish_set_scaling(rig->engine, mesh, (kish_vec3){-1, 1, 1});
    assert_pixel(rig, 32, 32, 255, 255, 255);
    data.clockwise = true;
    assert_ok(rig, kish_set_geometry(rig->engine, mesh, kish_create_geometry(rig->engine, &data)));
    assert_pixel(rig, 32, 32, 0, 0, 0);

    data.indices = (uint32_t[]){0, 1, 3};
    data.index_count = 3;
    assert_int_equal(kish_create_geometry(rig->engine, &data).id, 0);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "index is out of range");
}

static void meshes_are_instanced_batched_and_culled(void** state) {
    Rig* rig = *state;
    kish_node original = add_box(rig, flat_material(rig, 1, 1, 1), ORIGIN);
    for (int i = 1; i < 100; i++) {
        kish_node clone = kish_clone_node(rig->engine, original);
        kish_set_position(rig->engine, clone, (kish_vec3){i % 2 ? 0 : 500, 0, (float)i});
        kish_add_to_scene(rig->engine, rig->scene, clone);
        if (i <= 10) add_box(rig, flat_material(rig, 0.1F * (float)i, 0, 0), (kish_vec3){1, 0, (float)i});
    }
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    kish_stats stats = kish_get_stats(rig->engine);
    assert_int_equal(stats.meshes_drawn, 61);
    assert_int_equal(stats.meshes_culled, 49);
    assert_int_equal(stats.draws, 11);
    assert_int_equal(stats.draw_calls, 1);
}

static void a_steady_frame_allocates_and_creates_nothing(void** state) {
    Rig* rig = *state;
    kish_material material = kish_create_pbr_material(rig->engine, NULL);
    kish_node boxes[500];
    for (int i = 0; i < 500; i++) boxes[i] = add_box(rig, material, (kish_vec3){1000, 0, 0});
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    long allocations = rig->allocations;
    for (uint32_t frame = 1; frame <= 10; frame++) {
        for (uint32_t i = 0; i < frame * 50; i++)
            kish_set_position(rig->engine, boxes[i], (kish_vec3){0, 0, (float)(frame + i)});
        assert_ok(rig, kish_render_frame(rig->engine, 0));
        kish_stats stats = kish_get_stats(rig->engine);
        assert_true(stats.meshes_drawn == frame * 50 && stats.gpu_objects_created == 0 && stats.buffer_writes <= 4);
    }
    assert_int_equal(rig->allocations, allocations);
}

typedef struct Caller {
    kish_listener listener;
    kish_scene scene_to_destroy;
    int calls;
    float seconds;
} Caller;

static void count_two_calls(kish_engine* engine, float delta_seconds, void* user) {
    Caller* caller = user;
    caller->seconds += delta_seconds;
    if (++caller->calls == 2) kish_destroy_listener(engine, caller->listener);
    if (caller->scene_to_destroy.id) kish_destroy_scene(engine, caller->scene_to_destroy);
}

static void listeners_get_the_step_and_may_end_themselves_or_their_scene(void** state) {
    Rig* rig = *state;
    Caller first = {0}, destroyer = {.scene_to_destroy = rig->scene}, late = {0};
    first.listener = kish_on_before_render(rig->engine, rig->scene, count_two_calls, &first);
    assert_ok(rig, kish_render_frame(rig->engine, 1));
    assert_ok(rig, kish_set_fixed_delta(rig->engine, rig->scene, 0.25F));
    for (int i = 0; i < 3; i++) assert_ok(rig, kish_render_frame(rig->engine, 1));
    assert_true(first.calls == 2 && first.seconds == 1.25F);

    kish_on_before_render(rig->engine, rig->scene, count_two_calls, &destroyer);
    kish_on_before_render(rig->engine, rig->scene, count_two_calls, &late);
    for (int i = 0; i < 2; i++) assert_ok(rig, kish_render_frame(rig->engine, 1));
    assert_true(destroyer.calls == 1 && late.calls == 0);
}

static void a_surface_shows_one_scene_and_a_node_is_in_one(void** state) {
    Rig* rig = *state;
    kish_node box = add_box(rig, flat_material(rig, 1, 0, 0), ORIGIN);
    kish_scene second = kish_create_scene(rig->engine, rig->surface);
    kish_set_camera(rig->engine, second, rig->camera);
    assert_pixel(rig, 32, 32, 51, 51, 77);
    kish_add_to_scene(rig->engine, second, box);
    assert_pixel(rig, 32, 32, 255, 0, 0);
    kish_set_scene_surface(rig->engine, rig->scene, rig->surface);
    assert_pixel(rig, 32, 32, 0, 0, 0);
    assert_int_equal(kish_get_scene_surface(rig->engine, rig->scene).id, rig->surface.id);
    assert_int_equal(kish_get_scene_surface(rig->engine, second).id, 0);
}

static void too_many_lights_are_an_error_and_the_frame_is_still_drawn(void** state) {
    Rig* rig = *state;
    add_box(rig, kish_create_standard_material(rig->engine, NULL), ORIGIN);
    for (int i = 0; i < 33; i++)
        kish_add_to_scene(rig->engine, rig->scene,
                          kish_create_hemispheric_light(rig->engine, (kish_vec3){0, 1, 0}, 1.0F / 32));
    assert_int_equal(kish_render_frame(rig->engine, 0), KISH_ERROR_LIMIT);
    assert_error(rig, KISH_ERROR_LIMIT, "32 lights");
    assert_pixel(rig, 32, 32, 128, 128, 128);
}

static void a_frame_with_two_faults_leaves_none_for_the_next(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_node lights = kish_create_transform_node(engine, NULL);
    for (int i = 0; i < 33; i++) kish_attach_node(engine, kish_create_point_light(engine, ORIGIN, 1), lights);
    kish_add_to_scene(engine, rig->scene, lights);
    kish_start_loading_texture(engine, "absent.png", KISH_COLOR_SPACE_SRGB, NULL);
    while (kish_poll_loads(engine)) {
    }
    assert_int_equal(kish_render_frame(engine, 0), KISH_ERROR_LIMIT);
    kish_destroy_node(engine, lights);
    assert_int_equal(kish_render_frame(engine, 0), KISH_OK);
}

static void a_failure_that_waits_for_a_frame_keeps_its_message(void** state) {
    Rig* rig = *state;
    kish_start_loading_texture(rig->engine, "absent.png", KISH_COLOR_SPACE_SRGB, NULL);
    while (kish_poll_loads(rig->engine)) {
    }
    assert_int_equal(kish_set_transform(rig->engine, rig->camera, NULL), KISH_ERROR_INVALID_ARGUMENT);
    assert_int_equal(kish_render_frame(rig->engine, 0), KISH_ERROR_NOT_FOUND);
    assert_error(rig, KISH_ERROR_NOT_FOUND, "absent.png");
}

static void swapping_a_loaded_texture_for_a_loading_one_shows_at_once(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_set_clear_color(engine, rig->scene, (kish_color4){0, 0, 1, 1});
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_ok(rig, kish_save_png(engine, rig->surface, "blue.png"));
    kish_set_clear_color(engine, rig->scene, (kish_color4){0, 0, 0, 1});

    kish_pbr_def def = kish_default_pbr_def();
    def.emissive = (kish_color3){1, 1, 1};
    def.emissive_map.texture = kish_start_loading_texture(engine, "blue.png", KISH_COLOR_SPACE_SRGB, NULL);
    kish_material material = kish_create_pbr_material(engine, &def);
    add_box(rig, material, ORIGIN);
    assert_ok(rig, kish_wait_for_loads(engine));
    assert_pixel(rig, 32, 32, 0, 0, 255);

    def.emissive_map.texture = kish_start_loading_texture(engine, "absent.png", KISH_COLOR_SPACE_SRGB, NULL);
    assert_ok(rig, kish_set_pbr_material(engine, material, &def));
    assert_int_equal(kish_wait_for_loads(engine), KISH_ERROR_NOT_FOUND);
    assert_pixel(rig, 32, 32, 0, 0, 0);
}

static void a_texture_that_arrives_leaves_the_other_bind_groups_alone(void** state) {
    Rig* rig = *state;
    add_box(rig, flat_material(rig, 1, 0, 0), ORIGIN);
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_ok(rig, kish_save_png(rig->engine, rig->surface, "red.png"));
    assert_true(kish_load_texture(rig->engine, "red.png", KISH_COLOR_SPACE_SRGB, NULL).id);
    assert_pixel(rig, 32, 32, 255, 0, 0);
    assert_int_equal(kish_get_stats(rig->engine).gpu_objects_created, 0);
}

static void a_swap_for_a_like_material_leaves_the_draw_list_alone(void** state) {
    Rig* rig = *state;
    kish_material red = flat_material(rig, 1, 0, 0), green = flat_material(rig, 0, 1, 0);
    kish_node box = add_box(rig, red, ORIGIN);
    assert_pixel(rig, 32, 32, 255, 0, 0);
    assert_ok(rig, kish_set_material(rig->engine, box, green));
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_int_equal(kish_get_stats(rig->engine).buffer_writes, 1); // a new list would write its commands too
    assert_pixel(rig, 32, 32, 0, 255, 0);
}

static void a_surface_that_keeps_its_picture_is_not_cleared_twice(void** state) {
    Rig* rig = *state;
    ((Surface*)kish_find(rig->engine, &kish_surface_type, rig->surface.id))->keeps_picture = true;
    add_box(rig, flat_material(rig, 1, 0, 0), ORIGIN);
    for (int round = 0; round < 2; round++) {
        kish_node camera = kish_create_default_camera(rig->engine, rig->scene);
        assert_pixel(rig, 32, 32, 255, 0, 0);
        kish_destroy_node(rig->engine, camera);
        assert_pixel(rig, 32, 32, 0, 0, 0);
        assert_ok(rig, kish_render_frame(rig->engine, 0));
        assert_false(rig->engine->presented);
    }
    kish_set_clear_color(rig->engine, rig->scene, (kish_color4){0, 1, 0, 1});
    assert_pixel(rig, 32, 32, 0, 255, 0);
    kish_resize_surface(rig->engine, rig->surface, 40, 40);
    assert_pixel(rig, 32, 32, 0, 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(anything_can_be_hidden_removed_and_brought_back),
        RIG_TEST(released_objects_last_while_they_are_used),
        RIG_TEST(a_material_edit_costs_a_write_and_a_new_shape_needs_no_call),
        RIG_TEST(blended_meshes_are_drawn_far_to_near_as_the_camera_moves),
        RIG_TEST(a_mirrored_mesh_keeps_its_front),
        RIG_TEST(meshes_are_instanced_batched_and_culled),
        RIG_TEST(a_steady_frame_allocates_and_creates_nothing),
        RIG_TEST(listeners_get_the_step_and_may_end_themselves_or_their_scene),
        RIG_TEST(a_surface_shows_one_scene_and_a_node_is_in_one),
        RIG_TEST(too_many_lights_are_an_error_and_the_frame_is_still_drawn),
        RIG_TEST(a_frame_with_two_faults_leaves_none_for_the_next),
        RIG_TEST(a_failure_that_waits_for_a_frame_keeps_its_message),
        RIG_TEST(swapping_a_loaded_texture_for_a_loading_one_shows_at_once),
        RIG_TEST(a_texture_that_arrives_leaves_the_other_bind_groups_alone),
        RIG_TEST(a_swap_for_a_like_material_leaves_the_draw_list_alone),
        RIG_TEST(a_surface_that_keeps_its_picture_is_not_cleared_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
