// kish bench: the times of a model's frames.
#include "engine.h"
#include "frame_timing.h"
#include "stage.h"
#include "table.h"

ExitStatus run_bench(const Options* options) {
    kish_engine* engine = create_engine(options);
    if (!engine) return EXIT_FAILED;
    Stage stage = {engine, kish_create_offscreen(engine, options->size.width, options->size.height)};
    kish_result result = set_stage(&stage, options);
    if (!result) result = time_frames(engine, stage.camera, options->frames, options->started);
    if (!result && options->output) result = kish_save_png(engine, stage.surface, options->output);
    return finish(engine, result);
}
