// Bounding many things on the workers.
#pragma once

#include "math/affine.h"

typedef struct RangeBounds {
    BoxSpan span;
    uint32_t flawed; // those that could not be bounded
} RangeBounds;

// Like a RangeFn.
typedef RangeBounds (*BoundFn)(void* context, uint32_t begin, uint32_t end);

// Joins what `bound` gives for ranges that cover `count` items. No range but the last is shorter than `least_grain`.
RangeBounds kish_bound_in_parallel(kish_engine* engine, uint32_t count, uint32_t least_grain, BoundFn bound,
                                   void* context);
