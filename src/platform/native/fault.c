#include "platform/native/fault.h"

#include "base/limit.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

kish_result kish_note(Fault* fault, kish_result code, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->reason, sizeof fault->reason, format, arguments);
    va_end(arguments);
    return code;
}

kish_result kish_note_errno(Fault* fault) {
    kish_result code = KISH_ERROR_IO;
    if (errno == ENOENT || errno == ENOTDIR) code = KISH_ERROR_NOT_FOUND;
    if (errno == EACCES || errno == EPERM) code = KISH_ERROR_ACCESS_DENIED;
    if (errno == ENOMEM) code = KISH_ERROR_OUT_OF_MEMORY;
    return kish_note(fault, code, "%s", strerror(errno));
}

kish_result kish_note_limit(kish_engine* engine, kish_limit limit, Fault* fault) {
    return kish_note(fault, KISH_ERROR_LIMIT, KISH_OVER_LIMIT(engine, limit));
}

kish_result kish_spend_bytes(kish_engine* engine, uint64_t* total, uint64_t size, Fault* fault) {
    bool fits = (total ? kish_add_to_total(total, size) : size) <= kish_limit_of(engine, KISH_LIMIT_DECODED_BYTES);
    return fits ? KISH_OK : kish_note_limit(engine, KISH_LIMIT_DECODED_BYTES, fault);
}
