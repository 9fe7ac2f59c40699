#include "math/parallel_bounds.h"

#include "base/core.h"
#include "base/jobs.h"

enum { MAX_RANGES = 64 };

typedef struct Bounding {
    BoundFn bound;
    void* context;
    uint32_t grain;
    RangeBounds* ranges;
} Bounding;

static void bound_range(void* context, uint32_t begin, uint32_t end) {
    const Bounding* bounding = context;
    bounding->ranges[begin / bounding->grain] = bounding->bound(bounding->context, begin, end);
}

RangeBounds kish_bound_in_parallel(kish_engine* engine, uint32_t count, uint32_t least_grain, BoundFn bound,
                                   void* context) {
    RangeBounds ranges[MAX_RANGES], all = {kish_empty_span()};
    Bounding bounding = {bound, context, KISH_MAX(count / MAX_RANGES + 1, least_grain), ranges};
    kish_parallel_for(engine, count, bounding.grain, bound_range, &bounding);
    for (uint32_t i = 0; (uint64_t)i * bounding.grain < count; i++) {
        all.span = kish_join_spans(ranges[i].span, all.span);
        all.flawed += ranges[i].flawed;
    }
    return all;
}
