// kish view: a model in a window.
#include "engine.h"
#include "stage.h"
#include "table.h"

static void close_on_escape(kish_engine* engine, const kish_input* input, void* user) {
    (void)user;
    if (input->type == KISH_INPUT_KEY_DOWN && input->key == KISH_KEY_ESCAPE) kish_stop_engine(engine);
}

ExitStatus run_view(const Options* options) {
    kish_engine* engine = create_engine(options);
    if (!engine) return EXIT_FAILED;
    kish_window_def window = kish_default_window_def();
    window.title = options->model;
    window.width = options->size.width;
    window.height = options->size.height;
    Stage stage = {engine, kish_create_window(engine, &window)};
    if (!set_stage(&stage, options)) return close_stage(&stage, false);
    kish_attach_control(engine, stage.camera, stage.scene, NULL);
    kish_on_input(engine, stage.surface, close_on_escape, NULL);
    return finish(engine, kish_run_engine(engine));
}
