#include "base/error.h"

#include "base/message.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

static void report(Core* core, kish_log_level level, kish_error* error, const char* reason) {
    const size_t whole = sizeof error->message;
    // A long URL must leave room for the cause.
    size_t length = kish_append_message(error, 0, whole / 2, core->subject ? core->subject : "");
    if (length && *reason) length = kish_append_message(error, length, whole, ": ");
    kish_append_message(error, length, whole, reason);
    if (core->logger.write) core->logger.write(core->logger.user, level, error->code, error->message);
}

void kish_record(kish_engine* engine, kish_result code, const char* reason) {
    Core* core = kish_core(engine);
    core->error.code = code;
    report(core, KISH_LOG_ERROR, &core->error, reason);
}

void kish_record_code(kish_engine* engine, kish_result code) {
    kish_record(engine, code, "");
}

void kish_record_formatted(kish_engine* engine, kish_result code, const char* format, ...) {
    kish_error reason;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason.message, sizeof reason.message, format, arguments);
    va_end(arguments);
    kish_record(engine, code, reason.message);
}

void kish_warn(kish_engine* engine, const char* format, ...) {
    kish_error reason;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason.message, sizeof reason.message, format, arguments);
    va_end(arguments);
    report(kish_core(engine), KISH_LOG_WARNING, &(kish_error){0}, reason.message);
}

void kish_refuse_handle(kish_engine* engine, uint64_t id, const char* kind) {
    if (id) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the %s handle is stale, of another kind or another engine's",
                  kind);
    } else if (!kish_core(engine)->error.code) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the %s handle is null", kind);
    }
}

kish_result kish_check_def(kish_engine* engine, const void* def) {
    if (*(const kish_cookie*)def == KISH_COOKIE) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a def must start from its kish_default_..._def()");
}

kish_result kish_check_finite(kish_engine* engine, const void* floats, size_t size, const char* what) {
    bool finite = true;
    for (size_t i = 0; i < size / sizeof(float); i++) finite &= fabsf(((const float*)floats)[i]) < INFINITY;
    return finite ? KISH_OK : KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s holds NaN or infinity", what);
}

kish_result kish_check_range(kish_engine* engine, const char* name, float value, float least, float most) {
    if (value >= least && value <= most) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s is %g, and must be from %g to %g", name, (double)value,
                     (double)least, (double)most);
}

void kish_defer_failure(kish_engine* engine) {
    kish_core(engine)->unreported = kish_core(engine)->error;
}

kish_result kish_take_unreported(kish_engine* engine, kish_result result) {
    Core* core = kish_core(engine);
    if (!result && core->unreported.code) {
        core->error = core->unreported;
        result = core->error.code;
    }
    core->unreported.code = KISH_OK;
    return result;
}

const kish_error* kish_get_error(kish_engine* engine) {
    return &kish_core(engine)->error;
}

void kish_clear_error(kish_engine* engine) {
    kish_error* error = &kish_core(engine)->error;
    error->code = kish_core(engine)->unreported.code = KISH_OK;
    error->message[0] = '\0';
}
