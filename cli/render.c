// kish render: one model to its pictures.
#include "arguments.h"
#include "encoders.h"
#include "engine.h"
#include "outputs.h"

#include <stdlib.h>

ExitStatus run_render(const Options* options) {
    Problem problem;
    if (!check_outputs(options, &problem)) return refuse_usage(options, problem.text);
    guard_encoders_from_signals();
    kish_engine* engine = create_engine(options);
    if (!engine) return EXIT_FAILED;
    Stage stage = {engine, kish_create_offscreen(engine, 1, 1)};
    Shoot shoot = {options, options->started};
    run_shoot(&shoot, &stage, set_stage(&stage, options));
    kish_destroy_engine(engine); // while the last frames are encoded
    finish_encoding();

    if (shoot.failed) complain("%s", shoot.problem.text);
    if (options->json) {
        char* result = format_result(&shoot, 0, "done");
        puts(result);
        free(result);
    }
    free_shoot(&shoot);
    return shoot.failed ? EXIT_FAILED : EXIT_DONE;
}
