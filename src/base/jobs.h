// Work on the engine's worker threads. Each platform implements this; one without threads runs the work in place.
#pragma once

#include <kish/types.h>

// Handles the items from `begin` to before `end`. It may allocate with kish_reallocate, and must record no error.
typedef void (*RangeFn)(void* context, uint32_t begin, uint32_t end);

// Covers `count` items in ranges of at most `grain`, on this thread and any idle workers, and returns when all are
// done.
void kish_parallel_for(kish_engine* engine, uint32_t count, uint32_t grain, RangeFn function, void* context);

// Whether the platform has any. It is a constant, so that code which only serves them is left out of a page.
bool kish_has_threads(void);
// For a library that brings threads of its own.
uint32_t kish_count_workers(kish_engine* engine);
void kish_stop_workers(kish_engine* engine);
