// kish bench: the times of a model's frames.
#include "behavior.h"
#include "engine.h"
#include "frame_timing.h"
#include "stage.h"
#include "table.h"

ExitStatus run_bench(const Options* options) {
    kish_engine* engine = create_engine(options);
    if (!engine) return EXIT_FAILED;
    Stage stage = {engine, kish_create_offscreen(engine, options->size.width, options->size.height)};
    const char* output = options->outputs[LAYER_COLOR];
    bool done = set_stage(&stage, options) && start_behavior(&stage, options, &(kish_behavior){0}) &&
                (succeeded(&stage, time_frames(engine, stage.camera, options->frames, options->started)) ||
                 blame_model(&stage, options)) &&
                (!output || succeeded(&stage, kish_save_png(engine, stage.surface, output)));
    return close_stage(&stage, done);
}
