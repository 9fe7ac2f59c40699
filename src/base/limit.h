// The limits of kish/limits.h, for the code that holds files to them. For any thread.
#pragma once

#include <kish/limits.h>

uint64_t kish_limit_of(kish_engine* engine, kish_limit limit);
const char* kish_name_limit(kish_limit limit);

// The format and arguments of a refusal.
#define KISH_OVER_LIMIT(engine, limit)                                                                                 \
    "it is over the limit %s=%.0f, which --limit and kish_set_limit() change", kish_name_limit(limit),                 \
        (double)kish_limit_of(engine, limit)

// Adds to a total that threads share, and gives the sum.
static inline uint64_t kish_add_to_total(uint64_t* total, uint64_t amount) { // NOLINT(readability-non-const-parameter)
    return __atomic_add_fetch(total, amount, __ATOMIC_RELAXED);
}
