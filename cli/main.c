// The kish command. It uses the public API alone.
#include "frame_timing.h"
#include "stage.h"
#include "text.h"

static void close_on_escape(kish_engine* engine, const kish_input* input, void* user) {
    (void)user;
    if (input->type == KISH_INPUT_KEY_DOWN && input->key == KISH_KEY_ESCAPE) kish_stop_engine(engine);
}

static kish_result view(Stage* stage, const Options* options) {
    kish_engine* engine = stage->engine;
    kish_window_def window = kish_default_window_def();
    window.title = options->model;
    window.width = options->size.width;
    window.height = options->size.height;
    stage->surface = kish_create_window(engine, &window);
    kish_result result = set_stage(stage, options);
    if (result) return result;
    kish_attach_control(engine, stage->camera, stage->scene, NULL);
    kish_on_input(engine, stage->surface, close_on_escape, NULL);
    return kish_run_engine(engine);
}

static kish_result draw_offscreen(Stage* stage, const Options* options, double started) {
    kish_engine* engine = stage->engine;
    stage->surface = kish_create_offscreen(engine, options->size.width, options->size.height);
    kish_result result = set_stage(stage, options);
    if (result) return result;
    bool timed = options->command == COMMAND_BENCH;
    result = timed ? time_frames(engine, stage->camera, options->frames, started) : kish_render_frame(engine, 0);
    return result || !options->output ? result : kish_save_png(engine, stage->surface, options->output);
}

int main(int argc, char** argv) {
    double started = kish_get_time();
    Options options;
    ExitStatus status;
    if (!parse_options(argc, argv, &options, &status)) return (int)status;
    Stage stage = {.engine = create_engine(&options)};
    if (!stage.engine) return EXIT_FAILED;

    kish_result result =
        options.command == COMMAND_VIEW ? view(&stage, &options) : draw_offscreen(&stage, &options, started);
    const kish_error* error = kish_get_error(stage.engine);
    if (result)
        complain("%s (%s)", error->code == result ? error->message : kish_result_text(result),
                 kish_result_name(result));
    kish_destroy_engine(stage.engine);
    return result ? EXIT_FAILED : EXIT_DONE;
}
