#include "platform/loop.h"

#include <kish/engine.h>

// In loop.js.
double kish_js_now(void);
void kish_js_start_loop(bool (*turn)(kish_engine*, LoopFn, float), kish_engine* engine, LoopFn frame);
double kish_js_wait_for_frame(void);

double kish_get_time(void) {
    return kish_js_now();
}

kish_result kish_run_loop(kish_engine* engine, LoopFn frame) {
    LoopStatus status = {0};
    for (double previous = kish_js_now(); !status.ended;) {
        double now = kish_js_wait_for_frame();
        status = frame(engine, (float)(now - previous));
        previous = now;
    }
    return status.result;
}

static bool take_turn(kish_engine* engine, LoopFn frame, float delta_seconds) {
    return !frame(engine, delta_seconds).ended;
}

kish_result kish_start_loop(kish_engine* engine, LoopFn frame) {
    kish_js_start_loop(take_turn, engine, frame);
    return KISH_OK;
}
