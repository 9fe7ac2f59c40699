// A page has no threads, so work runs in place.
#include "base/jobs.h"

#include "base/core.h"

void kish_parallel_for(kish_engine* engine, uint32_t count, uint32_t grain, RangeFn function, void* context) {
    (void)engine;
    for (uint32_t begin = 0, size; begin < count; begin += size) {
        size = KISH_MIN(grain, count - begin);
        function(context, begin, begin + size);
    }
}

bool kish_has_threads(void) {
    return false;
}

uint32_t kish_count_workers(kish_engine* engine) {
    (void)engine;
    return 0;
}

void kish_stop_workers(kish_engine* engine) {
    (void)engine;
}
