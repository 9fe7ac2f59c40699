// The order of tasks: what drops out, what cannot run, and what is refused.
#include "graph/graph.h"
#include "task_rig.h"

#include <stdlib.h>

static void materials_order_the_tasks_and_unused_ones_drop_out(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture inner = create_target(rig, false), outer = create_target(rig, false);
    kish_scene red = create_loose_scene(rig, (kish_color4){1, 0, 0, 1}),
               between = create_loose_scene(rig, (kish_color4){0, 1, 0, 1});
    int frames = 0;
    kish_on_before_render(engine, red, count_frame, &frames);
    add_screen(rig, between, inner);
    kish_node screen = add_screen(rig, rig->scene, outer);
    add_task(rig, task_def(rig, between, (kish_output){.target = outer}));
    add_task(rig, task_def(rig, red, (kish_output){.target = inner}));
    add_task(rig, task_def(rig, red, (kish_output){.target = create_target(rig, false)}));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_int_equal(frames, 1);
    assert_int_equal(engine->order.count, 3);
    assert_pixel(rig, MIDDLE - 16, MIDDLE, 0, 255, 0);

    long allocations = rig->allocations;
    kish_set_clear_color(engine, red, (kish_color4){0, 0, 1, 1});
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_int_equal(rig->allocations, allocations);
    assert_int_equal(kish_get_stats(engine).gpu_objects_created, 0);
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);

    kish_set_visible(engine, screen, false);
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    assert_int_equal(engine->order.count, 1);
    assert_int_equal(kish_get_graph(engine)->pool.count, 0);
}

static void cycles_and_unwritten_reads_are_named_and_the_rest_draws(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture a = create_target(rig, false), b = create_target(rig, false);
    add_screen(rig, rig->scene, a);
    add_box(rig, flat_material(rig, 0, 1, 0), (kish_vec3){0, 0, 2});
    assert_int_equal(kish_render_frame(engine, 0), KISH_ERROR_NOT_WRITTEN);
    assert_error(rig, KISH_ERROR_NOT_WRITTEN, "a material in the task \"scene\"");
    Picture picture = read_picture(rig);
    assert_int_equal(picture.rgba[(MIDDLE * RIG_SIZE + MIDDLE) * 4 + 1], 255);
    free(picture.rgba);

    kish_custom_task_def def = kish_default_custom_task_def();
    def.name = "first";
    def.output.target = a;
    def.sources[0] = b;
    kish_create_custom_task(engine, &def);
    assert_int_equal(kish_render_frame(engine, 0), KISH_ERROR_NOT_WRITTEN);
    assert_error(rig, KISH_ERROR_NOT_WRITTEN, "\"first\"");
    def.output.target = b;
    assert_false(kish_create_custom_task(engine, &def).id);
    assert_error(rig, KISH_ERROR_CYCLE, "reads the target that it writes");
    def.name = "second";
    def.sources[0] = a;
    kish_create_custom_task(engine, &def);
    assert_int_equal(kish_render_frame(engine, 0), KISH_ERROR_CYCLE);
    assert_error(rig, KISH_ERROR_CYCLE, "\"first\"");
}

static void bad_defs_are_refused(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_target_def target = kish_default_target_def();
    target.width = 0;
    assert_false(kish_create_render_target(engine, &target).id);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "empty");
    kish_render_task_def def = task_def(rig, rig->scene, (kish_output){0});
    assert_false(kish_create_render_task(engine, &def).id);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "either a surface or a target");
    def.output = (kish_output){rig->surface, .viewport = {0.5F, 0, 0.6F, 1}};
    assert_false(kish_create_render_task(engine, &def).id);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "viewport");
    def.output = (kish_output){.target = kish_create_solid_texture(engine, (kish_color4){0}, KISH_COLOR_SPACE_SRGB)};
    assert_false(kish_create_render_task(engine, &def).id);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "no render target");
}

static void only_the_chosen_surfaces_are_drawn(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_surface small = kish_create_offscreen(engine, 1, 1);
    kish_scene scene = kish_create_scene(engine, small);
    int frames = 0;
    kish_on_before_render(engine, scene, count_frame, &frames);
    kish_set_clear_color(engine, scene, (kish_color4){1, 0, 0, 1});
    assert_ok(rig, kish_render_frame(engine, 0));
    kish_set_clear_color(engine, scene, (kish_color4){0, 1, 0, 1});
    uint8_t pixel[4];
    assert_ok(rig, kish_render_surfaces(engine, 0, &rig->surface, 1));
    assert_ok(rig, kish_read_pixels(engine, small, pixel, sizeof pixel));
    assert_true(pixel[0] == 255 && frames == 1);
    assert_ok(rig, kish_render_surfaces(engine, 0, &small, 1));
    assert_ok(rig, kish_read_pixels(engine, small, pixel, sizeof pixel));
    assert_true(pixel[1] == 255 && frames == 2);
}

static void a_shader_material_follows_its_target_past_a_writer_that_cannot_run(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_shader_uniform image = {"image", KISH_SHADER_TEXTURE_2D};
    const char* wgsl = "fn fragment() -> vec4f { return textureSample(image, image_sampler, vec2f(.5)); }";
    kish_shader shader = kish_create_shader(engine, &(kish_shader_source){wgsl, "screen", &image, 1});
    kish_material material = kish_create_shader_material(engine, &(kish_shader_material_def){shader});
    add_box(rig, material, (kish_vec3){0});
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 255);
    for (int green = 0; green < 2; green++) {
        kish_texture target = create_target(rig, false);
        kish_scene scene = create_loose_scene(rig, (kish_color4){1, (float)green, 0, 1});
        add_task(rig, task_def(rig, scene, (kish_output){.target = target, .viewport = {0, 0, 1e-4F, 1}}));
        add_task(rig, task_def(rig, scene, (kish_output){.target = target, .viewport = {0, 0, 0.75F, 1}}));
        assert_ok(rig, kish_set_shader_texture(engine, material, "image", target, NULL));
        assert_pixel(rig, MIDDLE, MIDDLE, 255, green * 255, 0);
    }
}

// The task between is multisampled for the sake of the inset, which has no pixels.
static void a_surfaces_scene_lasts_although_a_later_task_cannot_run(void** state) {
    Rig* rig = *state;
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    kish_custom_task_def between = kish_default_custom_task_def();
    between.output.surface = rig->surface;
    kish_create_custom_task(rig->engine, &between);
    add_task(rig, task_def(rig, rig->scene, (kish_output){rig->surface, .viewport = {0, 0, 1e-4F, 1}}));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

static void a_no_colour_view_reads_what_its_material_does(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_pbr_def def = kish_default_pbr_def();
    def.base_color_map.texture = create_target(rig, false);
    kish_scene opaque = create_loose_scene(rig, (kish_color4){1, 1, 1, 1});
    add_task(rig, task_def(rig, opaque, (kish_output){.target = def.base_color_map.texture}));
    add_box(rig, kish_create_no_color_view(engine, kish_create_pbr_material(engine, &def)), (kish_vec3){0});
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0, 0, 2});
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
}

static void a_scene_stands_still_while_its_tasks_surface_is_skipped(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_surface other = kish_create_offscreen(engine, 8, 8);
    kish_scene scene = create_loose_scene(rig, (kish_color4){0});
    int frames = 0;
    kish_on_before_render(engine, scene, count_frame, &frames);
    add_task(rig, task_def(rig, scene, (kish_output){other}));
    assert_ok(rig, kish_render_surfaces(engine, 1, &rig->surface, 1));
    assert_int_equal(frames, 0);
    assert_ok(rig, kish_render_surfaces(engine, 1, &other, 1));
    assert_int_equal(frames, 1);
}

static void a_subset_shows_no_stale_view_of_a_target_that_waits(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture target = create_target(rig, false);
    kish_render_task_def def =
        task_def(rig, create_loose_scene(rig, (kish_color4){1, 0, 0, 1}), (kish_output){.target = target});
    kish_task task = add_task(rig, def);
    add_screen(rig, rig->scene, target);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    def.output.viewport = (kish_viewport){0, 0, 1e-4F, 1};
    assert_ok(rig, kish_set_render_task(engine, task, &def));
    kish_create_scene_post_task(engine, rig->scene, &(kish_scene_post_task_def){def.cookie}); // takes over its image
    assert_ok(rig, kish_render_surfaces(engine, 0, &rig->surface, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(materials_order_the_tasks_and_unused_ones_drop_out),
        RIG_TEST(cycles_and_unwritten_reads_are_named_and_the_rest_draws),
        RIG_TEST(bad_defs_are_refused),
        RIG_TEST(only_the_chosen_surfaces_are_drawn),
        RIG_TEST(a_shader_material_follows_its_target_past_a_writer_that_cannot_run),
        RIG_TEST(a_surfaces_scene_lasts_although_a_later_task_cannot_run),
        RIG_TEST(a_no_colour_view_reads_what_its_material_does),
        RIG_TEST(a_scene_stands_still_while_its_tasks_surface_is_skipped),
        RIG_TEST(a_subset_shows_no_stale_view_of_a_target_that_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
