// Failures on worker threads, which are noted for the engine's thread to record.
#pragma once

#include <kish/limits.h>

typedef struct Fault {
    char reason[512];
} Fault;

// Both return the code: the one given, or the one that suits `errno`.
__attribute__((format(printf, 3, 4))) kish_result kish_note(Fault* fault, kish_result code, const char* format, ...);
kish_result kish_note_errno(Fault* fault);

kish_result kish_note_limit(kish_engine* engine, kish_limit limit, Fault* fault);
// Adds to a load's decoded bytes, whose `total` may be NULL, and holds them to their limit.
kish_result kish_spend_bytes(kish_engine* engine, uint64_t* total, uint64_t size, Fault* fault);
