// The command line's flags.
#pragma once

#include <kish/kish.h>

typedef enum Command { COMMAND_RENDER = 1, COMMAND_BENCH, COMMAND_VIEW } Command;

typedef enum ExitStatus { EXIT_DONE, EXIT_FAILED, EXIT_USAGE } ExitStatus;

typedef struct Options {
    Command command;
    const char* model;
    const char* output;
    const char* environment; // a file, "studio" or "none"; NULL for the model's own, or else the studio
    const char* variant;
    uint32_t scene; // counted from 1; 0 for the default
    const char* root;
    const char* adapter;
    kish_size size;
    bool has_camera, has_target;
    kish_orbit orbit;
    kish_image_processing_def processing;
    float time;
    bool has_animation;
    uint32_t animation;
    uint32_t frames;
} Options;

// False if the program should end now with `status`, having printed help, the version or what is wrong.
bool parse_options(int argc, char** argv, Options* options, ExitStatus* status);
