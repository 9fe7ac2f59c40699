// What a command was asked to do. table.c says which flag sets each field.
#pragma once

#include "values.h"

#include <kish/kish.h>

typedef enum ExitStatus { EXIT_DONE, EXIT_FAILED, EXIT_USAGE } ExitStatus;

typedef enum Layer { LAYER_COLOR, LAYER_DEPTH, LAYER_NORMALS, LAYER_IDS, LAYER_COUNT } Layer;

typedef struct Options {
    const struct Command* command;
    char** operands;
    int operand_count;
    double started;       // kish_get_time() as the program began
    uint64_t fingerprint; // of the flags that were given, and that change a job's files

    const char* model; // the first operand
    const char* root;
    const char* adapter;
    uint64_t limits[KISH_LIMIT_COUNT];
    Index scene, animation;
    const char* variant;
    float time;

    const char* environment; // a file, "studio" or "none"; NULL for the model's own, or else the studio
    Background background;
    float blur;
    GroundKind ground;
    Index tone_mapping;                   // a kish_tone_mapping; the default depends on the model
    kish_image_processing_def processing; // but for that

    Direction view;
    Triple orbit, target;
    Index file_camera;
    CameraMatrix matrix;
    Intrinsics intrinsics;
    Angle fov;

    const char* outputs[LAYER_COUNT];
    const char* formats[LAYER_COUNT]; // extensions, for outputs that are not named with one
    kish_size size;
    uint32_t quality, supersample, tile;
    uint32_t turntable;
    Range range;
    float fps;
    bool numbered;

    const char* folder;
    Shard shard;
    uint32_t timeout, memory;
    bool force;

    uint32_t frames;
    bool json;
} Options;

Options default_options(void);
