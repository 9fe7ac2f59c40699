// Failures on worker threads, which are noted for the engine's thread to record.
#pragma once

#include <kish/error.h>

typedef struct Fault {
    char reason[512];
} Fault;

// Both return the code: the one given, or the one that suits `errno`.
__attribute__((format(printf, 3, 4))) kish_result kish_note(Fault* fault, kish_result code, const char* format, ...);
kish_result kish_note_errno(Fault* fault);
