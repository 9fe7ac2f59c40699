// Two canvases on one engine, which shows one scene on both and times its tasks.
#include <kish/kish.h>
#include <stdio.h>

static void print_timings(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds, (void)user;
    kish_task_timing timings[2];
    if (kish_get_task_timings(engine, timings, 2) != 2) return;
    puts(timings[0].name);
    puts(timings[1].name);
    kish_set_task_timing(engine, false);
}

int main(void) {
    kish_engine* engine = kish_create_engine(NULL, NULL);
    kish_scene scene = kish_create_scene(engine, kish_create_window(engine, NULL));
    kish_add_to_scene(engine, scene, kish_create_box(engine, 1, kish_create_standard_material(engine, NULL)));
    kish_create_default_camera(engine, scene);

    kish_window_def second = kish_default_window_def();
    second.canvas = "#second";
    kish_render_task_def copy = kish_default_render_task_def();
    copy.name = "second";
    copy.scene = scene;
    copy.output.surface = kish_create_window(engine, &second);
    copy.clearing = KISH_CLEAR_TO_COLOR;
    copy.clear_color = (kish_color4){1, 0, 0, 1};
    kish_create_render_task(engine, &copy);
    kish_set_task_timing(engine, true);
    kish_on_before_render(engine, scene, print_timings, NULL);
    return kish_start_engine(engine) ? 1 : 0;
}
