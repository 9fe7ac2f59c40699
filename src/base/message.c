#include "base/message.h"

// 0 unless `text` starts with a whole character in its shortest form.
static size_t measure_character(const uint8_t* text) {
    static const uint32_t LEAST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    if (*text < 0x80) return 1;
    if (*text < 0xC0 || *text >= 0xF8) return 0;
    size_t size = 2U + (*text >= 0xE0) + (*text >= 0xF0);
    uint32_t code = *text & 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if (text[i] >> 6 != 2) return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= LEAST[size] && code <= 0x10FFFF && !is_surrogate ? size : 0;
}

size_t kish_append_message(kish_error* error, size_t length, size_t limit, const char* text) {
    static const char REPLACEMENT[] = "\xEF\xBF\xBD";
    while (*text) {
        size_t taken = KISH_ERROR_TEXT ? measure_character((const uint8_t*)text) : 1;
        size_t size = taken ? taken : sizeof REPLACEMENT - 1;
        if (length + size >= limit) break;
        for (size_t i = 0; i < size; i++) error->message[length++] = (taken ? text : REPLACEMENT)[i];
        text += taken ? taken : 1;
    }
    error->message[length] = '\0';
    return length;
}
