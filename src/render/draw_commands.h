// A draw list's visible items as GPU commands, remade only when those items change.
#pragma once

#include "render/draw_list.h"

// A run of draws with one state.
typedef struct Batch {
    const DrawItem* state;
    uint32_t first_draw, draw_count;
} Batch;

// A zeroed one is empty.
typedef struct DrawCommands {
    Mirror instances; // a node's index each
    Mirror draws;     // the arguments of drawIndexedIndirect
    ARRAY(Batch) batches;
    WGPURenderBundle bundle; // where the device has no multi-draw
} DrawCommands;

// On failure the commands are empty.
kish_result kish_update_commands(kish_engine* engine, DrawCommands* commands, DrawList* list,
                                 const TargetFormats* target);
void kish_encode_commands(kish_engine* engine, const DrawCommands* commands, const DrawList* list,
                          WGPURenderPassEncoder pass);
void kish_free_commands(kish_engine* engine, DrawCommands* commands);
