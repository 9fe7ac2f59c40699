// Recording failures, and the checks that many calls share. For the engine's thread only.
#pragma once

#include "base/core.h"
#include "base/report.h"

// Records a failure and gives its code. Without error text, the message and its arguments compile to nothing.
#if KISH_ERROR_TEXT
#define KISH_FAIL(engine, code, ...) kish_returning((kish_record_formatted(engine, code, __VA_ARGS__), code))
#define KISH_WARN(engine, ...) kish_warn(engine, __VA_ARGS__)
#define KISH_TEXT(text) (text)
#else
#define KISH_UNSAID(...) ((void)sizeof(kish_format_check(__VA_ARGS__)))
#define KISH_FAIL(engine, code, ...) kish_returning((KISH_UNSAID(__VA_ARGS__), kish_record_code(engine, code), code))
#define KISH_WARN(engine, ...) ((void)(engine), KISH_UNSAID(__VA_ARGS__))
#define KISH_TEXT(text) ""
#endif

// Returns from the calling function if `call` fails.
#define KISH_TRY(call)                                                                                                 \
    do {                                                                                                               \
        kish_result tried = (call);                                                                                    \
        if (tried) return tried;                                                                                       \
    } while (0)

enum { KISH_COOKIE = 0x4B495348 };

// Lets a statement ignore the value of KISH_FAIL, while the compiler still sees which code it is.
static inline kish_result kish_returning(kish_result code) {
    return code;
}

// The code that a callee recorded before it returned NULL or false.
static inline kish_result kish_failure(kish_engine* engine) {
    kish_result code = kish_core(engine)->error.code;
    if (!code) __builtin_unreachable();
    return code;
}

// Keeps the latest failure, which has no caller to return to, for the end of a frame or of a wait for loads.
void kish_defer_failure(kish_engine* engine);
// Gives `result` if that is a failure, and else the one that was kept, as the latest again. None is kept after that.
kish_result kish_take_unreported(kish_engine* engine, kish_result result);

__attribute__((format(printf, 1, 2))) int kish_format_check(const char* format, ...); // never defined

// Fails for a handle that named no `kind`. A null one keeps the failure that it presumably came from.
void kish_refuse_handle(kish_engine* engine, uint64_t id, const char* kind);

// `def` starts with a kish_cookie.
kish_result kish_check_def(kish_engine* engine, const void* def);

// Refuses NaN and infinity among the floats that fill `size` bytes. Pass `what` through KISH_TEXT.
kish_result kish_check_finite(kish_engine* engine, const void* floats, size_t size, const char* what);
// It refuses NaN too. Pass `name` through KISH_TEXT.
kish_result kish_check_range(kish_engine* engine, const char* name, float value, float least, float most);
