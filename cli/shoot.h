// One job: its frames are drawn on the engine's thread, and encoded and saved on others.
#pragma once

#include "receipts.h"
#include "stage.h"

#include <stdatomic.h>

// Set the first five fields, and leave the rest zero.
typedef struct Shoot {
    const Options* options;
    double started;
    void (*on_frame)(struct Shoot* shoot); // after each is drawn; may be NULL
    // Called once, on an encoder's thread, when all of its files are saved or it has failed. It may be NULL.
    void (*on_end)(struct Shoot* shoot);
    const Receipts* receipts; // told of each file that is saved; may be NULL

    atomic_bool failed;
    Problem problem; // the first
    uint32_t frame_count;
    uint32_t frames_saved; // the encoders' lock guards it
    kish_movie* movie;
    char *cameras, *legend; // JSON
} Shoot;

// Each layer is NULL unless it is asked for, and else from malloc().
typedef struct Frame {
    Shoot* shoot;
    uint32_t index;
    bool is_last;
    void* layers[LAYER_COUNT];
} Frame;

// Returns once the last frame is with the encoders. If the stage is not `ready`, the shoot fails with its problem.
void run_shoot(Shoot* shoot, Stage* stage, bool ready);
void fail_shoot(Shoot* shoot, const char* message);
// Its result, as a JSON object for the caller to free. `job` is its number in a batch, or 0. `status` is what to call
// it unless it has failed.
char* format_result(const Shoot* shoot, size_t job, const char* status);
void free_shoot(Shoot* shoot);
