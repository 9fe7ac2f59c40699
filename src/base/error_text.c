// Apart from error.c, so that only programs that ask for the text hold it.
#include "base/core.h"

const char* kish_result_name(kish_result result) {
#define NAME(code, text) #code,
    static const char* const NAMES[] = {KISH_RESULT_TABLE(NAME)};
    return (size_t)result < KISH_COUNT(NAMES) ? NAMES[result] : "KISH_ERROR_UNKNOWN";
}

const char* kish_result_text(kish_result result) {
#define TEXT(code, text) text,
    static const char* const TEXTS[] = {KISH_RESULT_TABLE(TEXT)};
    return (size_t)result < KISH_COUNT(TEXTS) ? TEXTS[result] : "unknown error";
}
