#include "parse.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool parse_numbers(const char* text, float* numbers, int count) {
    for (int i = 0; i < count; i++) {
        char* end;
        numbers[i] = strtof(text, &end);
        if (end == text || !isfinite(numbers[i]) || *end != (i + 1 < count ? ',' : '\0')) return false;
        text = end + 1;
    }
    return true;
}

// Reads a whole number up to a million, and moves `text` past it.
static bool take_count(const char** text, uint32_t least, uint32_t* count) {
    char* end;
    long value = strtol(*text, &end, 10);
    bool valid = end != *text && value >= least && value <= 1000000;
    *count = (uint32_t)value;
    *text = end;
    return valid;
}

bool parse_count(const char* text, uint32_t least, uint32_t* count) {
    return take_count(&text, least, count) && !*text;
}

bool parse_size(const char* text, kish_size* size) {
    return take_count(&text, 1, &size->width) && (*text == 'x' || *text == 'X' || *text == ',') &&
           parse_count(text + 1, 1, &size->height);
}

bool parse_choice(const char* text, const char* choices, unsigned* place) {
    for (*place = 0; *choices; ++*place) {
        size_t length = strcspn(choices, "|");
        if (strncmp(text, choices, length) == 0 && !text[length]) return true;
        choices += length + (choices[length] == '|');
    }
    return false;
}
