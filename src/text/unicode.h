// What layout needs to know of characters.
#pragma once

#include <kish/types.h>

enum { NO_CHARACTER = 0x110000 };

// Reads one character of a string that ends with a zero, and moves past it. NO_CHARACTER if it is not well formed.
static inline uint32_t kish_read_utf8(const char* text, uint32_t* at) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t code = (uint8_t)text[(*at)++];
    if (code < 0x80) return code;
    if (code < 0xC0 || code >= 0xF8) return NO_CHARACTER;
    uint32_t more = 1U + (code >= 0xE0) + (code >= 0xF0);
    code &= 0x3FU >> more;
    for (uint32_t i = 0; i < more; i++) {
        if ((text[*at] & 0xC0) != 0x80) return NO_CHARACTER;
        code = code << 6 | (text[(*at)++] & 0x3F);
    }
    return code < SMALLEST[more] || code >= NO_CHARACTER || (code >= 0xD800 && code < 0xE000) ? NO_CHARACTER : code;
}

static inline bool kish_ends_paragraph(uint32_t code) {
    return (code >= '\n' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

// One at which a line may end, and which then takes no room.
static inline bool kish_is_space(uint32_t code) {
    return code == ' ' || (code >= 0x2000 && code <= 0x200B && code != 0x2007) || code == 0x3000;
}

// Whether a line may break between two characters that are no spaces.
bool kish_may_break_between(uint32_t before, uint32_t after);
