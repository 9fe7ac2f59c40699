// Render targets and tasks: their order, what drops out, the pool, and what is refused.
#include "graph/graph.h"
#include "graph/quad.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { MIDDLE = RIG_SIZE / 2 };

static kish_texture create_target(Rig* rig, bool kept) {
    kish_target_def def = kish_default_target_def();
    def.surface = rig->surface;
    def.kept = kept;
    return kish_create_render_target(rig->engine, &def);
}

static kish_render_task_def task_def(const Rig* rig, kish_scene scene, kish_output output) {
    kish_render_task_def def = kish_default_render_task_def();
    def.scene = scene;
    def.camera = rig->camera;
    def.output = output;
    return def;
}

static kish_task add_task(Rig* rig, kish_render_task_def def) {
    kish_task task = kish_create_render_task(rig->engine, &def);
    assert_ok(rig, kish_get_error(rig->engine)->code);
    return task;
}

static kish_scene create_loose_scene(Rig* rig, kish_color4 clear) {
    kish_scene scene = kish_create_scene(rig->engine, (kish_surface){0});
    assert_ok(rig, kish_set_clear_color(rig->engine, scene, clear));
    return scene;
}

// A box that shows the texture, whatever the light.
static kish_node add_screen(Rig* rig, kish_scene scene, kish_texture texture) {
    kish_pbr_def def = kish_default_pbr_def();
    def.base_color = (kish_color4){0, 0, 0, 1};
    def.emissive = (kish_color3){1, 1, 1};
    def.emissive_map.texture = texture;
    kish_node box = kish_create_box(rig->engine, 2, kish_create_pbr_material(rig->engine, &def));
    assert_ok(rig, kish_add_to_scene(rig->engine, scene, box));
    return box;
}

static void count_frame(kish_engine* engine, float delta_seconds, void* count) {
    (void)engine, (void)delta_seconds;
    ++*(int*)count;
}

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

static void a_long_chain_shares_a_few_images_through_a_hundred_resizes(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture target = create_target(rig, false);
    add_task(rig, task_def(rig, create_loose_scene(rig, (kish_color4){1, 1, 0, 1}), (kish_output){.target = target}));
    for (int i = 0; i < 4; i++) {
        kish_scene scene = create_loose_scene(rig, (kish_color4){0});
        add_screen(rig, scene, target);
        kish_release_texture(engine, target);
        target = create_target(rig, false);
        add_task(rig, task_def(rig, scene, (kish_output){.target = target}));
    }
    add_screen(rig, rig->scene, target);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 255, 0);
    long bytes = 0;
    for (uint32_t i = 0; i < 100; i++) {
        assert_ok(rig, kish_resize_surface(engine, rig->surface, 8 + i % 10, 8 + i / 10));
        assert_ok(rig, kish_render_frame(engine, 0));
        assert_int_equal(kish_get_graph(engine)->pool.count, 4); // two pictures, their samples and a depth
        if (i == 1) bytes = rig->live_bytes;
    }
    assert_int_equal(rig->live_bytes, bytes);
    assert_int_equal(kish_get_texture_info(engine, target).width, 17);
}

static void viewports_and_clearings_compose(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    kish_scene other = create_loose_scene(rig, (kish_color4){0, 0, 1, 1});
    kish_node behind = kish_create_box(engine, 3, flat_material(rig, 0, 1, 0));
    kish_set_position(engine, behind, (kish_vec3){0, 0, 3});
    kish_add_to_scene(engine, other, behind);

    kish_render_task_def def = task_def(rig, other, (kish_output){rig->surface, .viewport = {0, 0, 0.25F, 0.25F}});
    kish_task task = add_task(rig, def);
    assert_pixel(rig, 0, RIG_SIZE - 1, 0, 0, 255);
    assert_pixel(rig, 8, RIG_SIZE - 8, 0, 255, 0);
    assert_pixel(rig, 16, RIG_SIZE - 1, 0, 0, 0);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);

    def.output.viewport = (kish_viewport){0};
    def.clearing = KISH_CLEAR_NOTHING;
    assert_ok(rig, kish_set_render_task(engine, task, &def));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_pixel(rig, MIDDLE + 13, MIDDLE, 0, 255, 0);
    def.clearing = KISH_CLEAR_DEPTH;
    assert_ok(rig, kish_set_render_task(engine, task, &def));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    assert_pixel(rig, 0, 0, 0, 0, 0);
    def.clearing = KISH_CLEAR_AS_SCENE;
    assert_ok(rig, kish_set_render_task(engine, task, &def));
    assert_pixel(rig, 0, 0, 0, 0, 255);
    assert_int_equal(engine->order.count, 1); // the surface's own scene would never be seen
    assert_ok(rig, kish_set_task_enabled(engine, task, false));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

static void a_list_picks_meshes_and_materials_for_one_task_alone(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material red = flat_material(rig, 1, 0, 0), green = flat_material(rig, 0, 1, 0);
    kish_node left = add_box(rig, red, (kish_vec3){-1, 0, 0}), right = add_box(rig, red, (kish_vec3){1, 0, 0});
    kish_render_task_def def = task_def(rig, rig->scene, (kish_output){rig->surface, .viewport = {0, 0, 1, 0.25F}});
    def.aspect = 1;
    def.material = flat_material(rig, 0, 0, 1);
    kish_task task = add_task(rig, def);
    enum { LEFT = MIDDLE - 15, RIGHT = MIDDLE + 15, LOW = RIG_SIZE - 8 };
    assert_pixel(rig, LEFT, LOW, 0, 0, 255);
    assert_pixel(rig, LEFT, MIDDLE, 255, 0, 0);

    assert_ok(rig, kish_add_to_task(engine, task, right, red));
    assert_ok(rig, kish_add_to_task(engine, task, right, green));
    assert_pixel(rig, LEFT, LOW, 0, 0, 0);
    assert_pixel(rig, RIGHT, LOW, 0, 255, 0);
    assert_pixel(rig, RIGHT, MIDDLE, 255, 0, 0);
    assert_ok(rig, kish_add_to_task(engine, task, left, (kish_material){0}));
    assert_ok(rig, kish_remove_from_task(engine, task, right));
    assert_pixel(rig, LEFT, LOW, 0, 0, 255);
    assert_pixel(rig, RIGHT, LOW, 0, 0, 0);
    assert_ok(rig, kish_destroy_node(engine, left));
    assert_pixel(rig, LEFT, LOW, 0, 0, 0);
}

static void a_screen_is_left_out_of_its_own_picture(void** state) {
    Rig* rig = *state;
    kish_texture target = create_target(rig, false);
    add_screen(rig, rig->scene, target);
    add_box(rig, flat_material(rig, 0, 1, 1), (kish_vec3){0, 0, 2});
    add_task(rig, task_def(rig, rig->scene, (kish_output){.target = target}));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 255);
}

static void a_kept_target_lasts_and_can_be_read(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture target = create_target(rig, true);
    static uint8_t texels[RIG_SIZE][RIG_SIZE][4];
    kish_read_target(engine, target, texels, sizeof texels);
    assert_error(rig, KISH_ERROR_NOT_WRITTEN, "no frame");
    kish_task task = add_task(
        rig, task_def(rig, create_loose_scene(rig, (kish_color4){1, 0, 1, 1}), (kish_output){.target = target}));
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_ok(rig, kish_destroy_task(engine, task));
    add_screen(rig, rig->scene, target);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 255);
    assert_ok(rig, kish_read_target(engine, target, texels, sizeof texels));
    assert_memory_equal(texels[5][5], "\xFF\0\xFF\xFF", 4);
    kish_read_target(engine, target, texels, sizeof texels - 1);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "room");
    kish_read_target(engine, create_target(rig, false), texels, sizeof texels);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "kept");
    kish_update_texture(engine, target, 0, 0, 1, 1, texels);
    assert_true(kish_get_error(engine)->code);
    kish_clear_error(engine);
}

static void a_target_tells_its_size_in_each_format(void** state) {
    Rig* rig = *state;
    static const uint64_t TEXEL_SIZES[] = {[KISH_FORMAT_RGBA8] = 4, [KISH_FORMAT_R16F] = 2,
                                           [KISH_FORMAT_R8] = 1,    [KISH_FORMAT_RGBA16F] = 8,
                                           [KISH_FORMAT_R32F] = 4,  [KISH_FORMAT_RGBA32F] = 16};
    kish_target_def def = kish_default_target_def();
    for (def.format = 0; def.format < KISH_COUNT(TEXEL_SIZES); def.format++) {
        kish_texture_info info = kish_get_texture_info(rig->engine, kish_create_render_target(rig->engine, &def));
        assert_int_equal(info.width, def.width);
        assert_int_equal(info.bytes, TEXEL_SIZES[def.format] * def.width * def.height);
    }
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

typedef struct Painter {
    kish_engine* engine;
    WGPUTextureView source;
} Painter;

static void paint(WGPURenderPassEncoder pass, const kish_task_frame* frame, void* user) {
    Painter* painter = user;
    painter->source = frame->sources[1];
    TargetFormats formats = {1, frame->samples, frame->depth_format, {frame->format}};
    assert_int_equal(kish_clear_viewport(painter->engine, pass, &formats, &(kish_color4){1, 1, 0, 1}, false), KISH_OK);
}

static void a_custom_task_draws_between_scenes_and_is_timed(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    Painter painter = {engine};
    kish_custom_task_def def = kish_default_custom_task_def();
    def.output = (kish_output){rig->surface, .viewport = {0.5F, 0, 0.5F, 1}};
    def.sources[1] = create_target(rig, false);
    def.draw = paint;
    def.user = &painter;
    kish_task custom = kish_create_custom_task(engine, &def);
    add_task(rig, task_def(rig, rig->scene, (kish_output){.target = def.sources[1]}));
    assert_pixel(rig, MIDDLE + 1, MIDDLE, 255, 255, 0);
    assert_pixel(rig, MIDDLE - 2, MIDDLE, 255, 0, 0);
    assert_non_null(painter.source);

    kish_render_task_def over = task_def(rig, rig->scene, (kish_output){rig->surface});
    over.clearing = KISH_CLEAR_DEPTH;
    add_task(rig, over);
    assert_pixel(rig, MIDDLE + 1, MIDDLE, 255, 0, 0);
    assert_pixel(rig, RIG_SIZE - 1, 0, 255, 255, 0);

    assert_ok(rig, kish_set_task_timing(engine, true));
    kish_task_timing timings[4];
    for (int i = 0; i < 10 && !kish_get_task_timings(engine, timings, 4); i++) {
        assert_ok(rig, kish_render_frame(engine, 0));
        assert_ok(rig, kish_wait_for_gpu(engine));
    }
    assert_int_equal(kish_get_task_timings(engine, timings, 4), 4);
    assert_string_equal(timings[0].name, "scene");
    assert_int_equal(timings[2].task.id, custom.id);
    assert_true(timings[0].gpu_ms > 0 && timings[0].gpu_ms < 60000);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_ok(rig, kish_set_task_timing(engine, false)); // with stamps on their way back
    assert_pixel(rig, MIDDLE + 1, MIDDLE, 255, 0, 0);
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

static void assert_kept(Rig* rig, kish_texture target, int x, uint32_t abgr) {
    static uint32_t texels[RIG_SIZE][RIG_SIZE];
    assert_ok(rig, kish_render_frame(rig->engine, 0));
    assert_ok(rig, kish_read_target(rig->engine, target, texels, sizeof texels));
    assert_int_equal(texels[MIDDLE][x], abgr);
}

static void a_kept_target_keeps_all_that_is_not_drawn_again(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_texture target = create_target(rig, true);
    kish_scene scene = create_loose_scene(rig, (kish_color4){1, 0, 0, 1});
    kish_render_task_def def = task_def(rig, scene, (kish_output){.target = target});
    kish_task task = add_task(rig, def);
    assert_kept(rig, target, 0, 0xFF0000FF);
    def.clearing = KISH_CLEAR_DEPTH;
    assert_ok(rig, kish_set_render_task(engine, task, &def));
    assert_kept(rig, target, 0, 0xFF0000FF);

    // One that has no depth draws straight into the picture, and not into its samples.
    kish_post_task_def copy = kish_default_post_task_def();
    copy.source = kish_create_solid_texture(engine, (kish_color4){0, 1, 0, 1}, KISH_COLOR_SPACE_SRGB);
    copy.output = (kish_output){.target = target, .viewport = {0, 0, 0.25F, 1}};
    kish_task stamp = kish_create_post_task(engine, &copy);
    assert_kept(rig, target, 0, 0xFF00FF00);
    assert_ok(rig, kish_destroy_task(engine, stamp));

    def.clearing = KISH_CLEAR_TO_COLOR;
    def.clear_color = (kish_color4){0, 0, 1, 1};
    def.output.viewport = (kish_viewport){0.75F, 0, 0.25F, 1};
    assert_ok(rig, kish_set_render_task(engine, task, &def));
    assert_kept(rig, target, 0, 0xFF00FF00);
    assert_kept(rig, target, MIDDLE, 0xFF0000FF);
    assert_kept(rig, target, RIG_SIZE - 1, 0xFFFF0000);
}

static void check_an_insets_depth(Rig* rig) {
    kish_engine* engine = rig->engine;
    kish_material red = flat_material(rig, 1, 0, 0);
    kish_set_scaling(engine, add_box(rig, red, (kish_vec3){0}), (kish_vec3){9, 9, 1});
    kish_scene empty = create_loose_scene(rig, (kish_color4){0, 1, 0, 1});
    kish_render_task_def inset = task_def(rig, empty, (kish_output){rig->surface, .viewport = {0.5F, 0, 0.5F, 1}});
    kish_task inset_task = add_task(rig, inset);
    kish_render_task_def among = task_def(rig, create_loose_scene(rig, (kish_color4){0}), (kish_output){rig->surface});
    among.clearing = KISH_CLEAR_NOTHING;
    kish_node far = add_box(rig, flat_material(rig, 0, 0, 1), (kish_vec3){0, 0, 3});
    assert_ok(rig, kish_remove_from_scene(engine, rig->scene, far));
    assert_ok(rig, kish_add_to_scene(engine, among.scene, far));
    add_task(rig, among);
    for (int has_stencil = 0; has_stencil < 2; has_stencil++) {
        assert_pixel(rig, MIDDLE - 2, MIDDLE, 255, 0, 0);
        assert_pixel(rig, MIDDLE + 2, MIDDLE, 0, 0, 255);
        assert_pixel(rig, RIG_SIZE - 1, MIDDLE, has_stencil ? 255 : 0, has_stencil ? 0 : 255, 0);
        kish_stencil_def stencil = kish_default_stencil_def();
        assert_ok(rig, kish_set_material_stencil(engine, red, &stencil));
        inset.clearing = KISH_CLEAR_DEPTH;
        assert_ok(rig, kish_set_render_task(engine, inset_task, &inset));
    }
}

static void an_inset_clears_only_its_own_depth(void** state) {
    check_an_insets_depth(*state);
    kish_engine_def def = kish_default_engine_def();
    def.msaa_samples = 1;
    Rig plain;
    open_rig_on_device(&plain, &def, kish_get_webgpu(((Rig*)*state)->engine));
    check_an_insets_depth(&plain);
    close_rig(&plain);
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

static void a_kept_target_is_blank_after_a_loss_and_its_readers_go_on(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    kish_set_clear_color(engine, rig->scene, (kish_color4){0, 0, 1, 1});
    kish_texture target = create_target(rig, true);
    kish_scene red = create_loose_scene(rig, (kish_color4){1, 0, 0, 1});
    kish_task once = add_task(rig, task_def(rig, red, (kish_output){.target = target}));
    add_screen(rig, rig->scene, target);
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
    assert_ok(rig, kish_set_task_enabled(engine, once, false));
    assert_ok(rig, kish_lose_device(engine));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    assert_ok(rig, kish_set_task_enabled(engine, once, true));
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);
}

static void a_target_may_end_with_the_last_list_entry_that_held_it(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_task task = add_task(rig, task_def(rig, rig->scene, (kish_output){rig->surface}));
    kish_pbr_def def = kish_default_pbr_def();
    def.emissive_map.texture = create_target(rig, false);
    kish_material material = kish_create_pbr_material(engine, &def);
    kish_node box = add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    assert_ok(rig, kish_add_to_task(engine, task, box, material));
    assert_ok(rig, kish_release_material(engine, material));
    assert_ok(rig, kish_release_texture(engine, def.emissive_map.texture));
    assert_ok(rig, kish_destroy_node(engine, box));
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
    assert_null(kish_find(engine, NULL, def.emissive_map.texture.id));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(materials_order_the_tasks_and_unused_ones_drop_out),
        RIG_TEST(a_long_chain_shares_a_few_images_through_a_hundred_resizes),
        RIG_TEST(viewports_and_clearings_compose),
        RIG_TEST(a_list_picks_meshes_and_materials_for_one_task_alone),
        RIG_TEST(a_screen_is_left_out_of_its_own_picture),
        RIG_TEST(a_kept_target_lasts_and_can_be_read),
        RIG_TEST(cycles_and_unwritten_reads_are_named_and_the_rest_draws),
        RIG_TEST(bad_defs_are_refused),
        RIG_TEST(a_custom_task_draws_between_scenes_and_is_timed),
        RIG_TEST(only_the_chosen_surfaces_are_drawn),
        RIG_TEST(a_kept_target_keeps_all_that_is_not_drawn_again),
        RIG_TEST(an_inset_clears_only_its_own_depth),
        RIG_TEST(a_shader_material_follows_its_target_past_a_writer_that_cannot_run),
        RIG_TEST(a_surfaces_scene_lasts_although_a_later_task_cannot_run),
        RIG_TEST(a_no_colour_view_reads_what_its_material_does),
        RIG_TEST(a_scene_stands_still_while_its_tasks_surface_is_skipped),
        RIG_TEST(a_subset_shows_no_stale_view_of_a_target_that_waits),
        RIG_TEST(a_target_tells_its_size_in_each_format),
        RIG_TEST(a_kept_target_is_blank_after_a_loss_and_its_readers_go_on),
        RIG_TEST(a_target_may_end_with_the_last_list_entry_that_held_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
