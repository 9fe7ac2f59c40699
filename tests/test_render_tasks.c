// What a task draws: viewports, clearings, lists of meshes and custom tasks.
#include "graph/graph.h"
#include "graph/quad.h"
#include "task_rig.h"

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

static void the_later_entry_counts_and_a_removal_lets_go_at_once(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_material red = flat_material(rig, 1, 0, 0), green = flat_material(rig, 0, 1, 0);
    kish_material blue = flat_material(rig, 0, 0, 1);
    kish_node group = kish_create_transform_node(engine, NULL), box = add_box(rig, red, (kish_vec3){0});
    kish_add_to_scene(engine, rig->scene, group);
    kish_attach_node(engine, box, group);
    kish_task task = add_task(rig, task_def(rig, rig->scene, (kish_output){rig->surface}));
    assert_ok(rig, kish_remove_from_task(engine, task, box)); // which was never listed
    assert_pixel(rig, MIDDLE, MIDDLE, 255, 0, 0);

    kish_add_to_task(engine, task, box, green);
    kish_add_to_task(engine, task, group, blue);
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);
    kish_add_to_task(engine, task, box, green);
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 255, 0);
    kish_release_material(engine, green);
    assert_ok(rig, kish_remove_from_task(engine, task, box));
    kish_add_to_task(engine, task, box, green);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "material");
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 255);

    kish_destroy_node(engine, group);
    add_box(rig, red, (kish_vec3){0}); // in the group's slot
    assert_pixel(rig, MIDDLE, MIDDLE, 0, 0, 0);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(viewports_and_clearings_compose),
        RIG_TEST(a_list_picks_meshes_and_materials_for_one_task_alone),
        RIG_TEST(the_later_entry_counts_and_a_removal_lets_go_at_once),
        RIG_TEST(a_custom_task_draws_between_scenes_and_is_timed),
        RIG_TEST(an_inset_clears_only_its_own_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
