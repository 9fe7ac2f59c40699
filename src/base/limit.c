#include "base/limit.h"

#include "base/error.h"

#define NAME(limit, name, usual, most) name,
#define USUAL(limit, name, usual, most) usual,
#define MOST(limit, name, usual, most) most,

uint64_t kish_limit_of(kish_engine* engine, kish_limit limit) {
    static const uint64_t DEFAULTS[] = {KISH_LIMIT_TABLE(USUAL)};
    uint64_t chosen = kish_core(engine)->limits[limit];
    return chosen ? chosen : DEFAULTS[limit];
}

const char* kish_name_limit(kish_limit limit) {
    static const char* const NAMES[] = {KISH_LIMIT_TABLE(NAME)};
    return NAMES[limit];
}

static kish_result check_limit(kish_engine* engine, kish_limit limit) {
    if ((uint32_t)limit < KISH_LIMIT_COUNT) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "there is no limit %d", limit);
}

kish_result kish_set_limit(kish_engine* engine, kish_limit limit, uint64_t value) {
    static const uint64_t MOSTS[] = {KISH_LIMIT_TABLE(MOST)};
    KISH_TRY(check_limit(engine, limit));
    if (value > MOSTS[limit]) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the limit %s can be at most %.0f",
                         kish_name_limit(limit), (double)MOSTS[limit]);
    }
    kish_core(engine)->limits[limit] = value;
    return KISH_OK;
}

uint64_t kish_get_limit(kish_engine* engine, kish_limit limit) {
    return check_limit(engine, limit) ? 0 : kish_limit_of(engine, limit);
}
