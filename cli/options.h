// What a command was asked to do. table.c says which flag sets each field.
#pragma once

#include "parse.h"

#include <kish/kish.h>

typedef enum ExitStatus { EXIT_DONE, EXIT_FAILED, EXIT_USAGE } ExitStatus;

typedef struct Options {
    const struct Command* command;
    char** operands;
    int operand_count;
    double started; // kish_get_time() as the program began

    const char* model; // the first operand
    const char* output;
    const char* environment; // a file, "studio" or "none"; NULL for the model's own, or else the studio
    const char* variant;
    const char* root;
    const char* adapter;
    Index scene, animation;
    kish_size size;
    Triple orbit, target;
    kish_image_processing_def processing;
    float time;
    uint32_t frames;
    bool json;
} Options;

Options default_options(void);
