// The frame loop.
#pragma once

#include <kish/error.h>

typedef struct LoopStatus {
    kish_result result;
    bool ended;
    bool idle; // nothing was presented, so nothing paces the loop
} LoopStatus;

typedef LoopStatus (*LoopFn)(kish_engine* engine, float delta_seconds);

// Calls `frame` until it has ended, and gives its last result. The second blocks only where the platform must.
kish_result kish_run_loop(kish_engine* engine, LoopFn frame);
kish_result kish_start_loop(kish_engine* engine, LoopFn frame);
