#include "platform/native/fault.h"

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
