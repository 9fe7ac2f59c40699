// kish render: one model to its pictures.
#include "arguments.h"
#include "engine.h"
#include "stage.h"

#include <string.h>
#include <strings.h>

ExitStatus run_render(const Options* options) {
    if (!options->output) return refuse_usage(options, "render needs -o FILE");
    const char* dot = strrchr(basename(options->output), '.');
    if (dot && strcasecmp(dot, ".png") != 0) return refuse_usage(options, "the output must be a .png");
    kish_engine* engine = create_engine(options);
    if (!engine) return EXIT_FAILED;
    Stage stage = {engine, kish_create_offscreen(engine, options->size.width, options->size.height)};
    kish_result result = set_stage(&stage, options);
    if (!result) result = kish_render_frame(engine, 0);
    return finish(engine, result ? result : kish_save_png(engine, stage.surface, options->output));
}
