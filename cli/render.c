// kish render: one model to its pictures.
#include "arguments.h"
#include "encoders.h"
#include "engine.h"
#include "outputs.h"

#include <stdlib.h>
#include <string.h>

static bool direct_to_standard_output(Options* options, Problem* problem) {
    const char** picture = &options->outputs[LAYER_COLOR];
    if (!*picture || strcmp(*picture, "-") != 0) return true;
    *picture = "/dev/stdout";
    if (options->json) return describe(problem, "-o - and --json both want the standard output");
    return !is_numbered(options, LAYER_COLOR) || describe(problem, "-o - takes frames only as --format gif or webp");
}

static ExitStatus render(const Options* options) {
    guard_encoders_from_signals();
    kish_engine* engine = create_engine(options);
    if (!engine) return EXIT_FAILED;
    Stage stage = {engine, kish_create_offscreen(engine, 1, 1)};
    Shoot shoot = {options, options->started};
    SourceFiles sources = {0};
    kish_on_file_request(engine, note_source_file, &sources);
    bool ready = set_stage(&stage, options) && spare_sources(options, stage.timeline.count, &sources, &stage.problem);
    run_shoot(&shoot, &stage, ready);
    kish_destroy_engine(engine); // while the last frames are encoded
    finish_encoding();
    forget_source_files(&sources);

    if (shoot.failed) complain("%s", shoot.problem.text);
    if (options->json) {
        char* result = format_result(&shoot, 0, "done");
        puts(result);
        free(result);
    }
    free_shoot(&shoot);
    return shoot.failed ? EXIT_FAILED : EXIT_DONE;
}

ExitStatus run_render(const Options* options) {
    Options directed = *options;
    Problem problem;
    bool sound = check_outputs(options, &problem) && direct_to_standard_output(&directed, &problem);
    return sound ? render(&directed) : refuse_usage(options, problem.text);
}
