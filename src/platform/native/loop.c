#include "platform/loop.h"

#include <kish/engine.h>
#include <time.h>

double kish_get_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

kish_result kish_run_loop(kish_engine* engine, LoopFn frame) {
    static const struct timespec IDLE_PAUSE = {.tv_nsec = 16000000};
    LoopStatus status = {0};
    for (double previous = kish_get_time(); !status.ended;) {
        if (status.idle) nanosleep(&IDLE_PAUSE, NULL);
        double now = kish_get_time();
        status = frame(engine, (float)(now - previous));
        previous = now;
    }
    return status.result;
}

kish_result kish_start_loop(kish_engine* engine, LoopFn frame) {
    return kish_run_loop(engine, frame);
}
