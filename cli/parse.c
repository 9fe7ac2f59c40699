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
    return take_count(&text, 1, &size->width) && (*text == 'x' || *text == 'X') &&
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

bool read_text(const char* text, void* field) {
    *(const char**)field = text;
    return *text;
}

bool read_number(const char* text, void* field) {
    return parse_numbers(text, field, 1);
}

bool read_amount(const char* text, void* field) {
    return read_number(text, field) && *(float*)field >= 0;
}

bool read_count(const char* text, void* field) {
    return parse_count(text, 1, field);
}

bool read_index(const char* text, void* field) {
    Index* index = field;
    return index->given = parse_count(text, 0, &index->value);
}

bool read_size(const char* text, void* field) {
    return parse_size(text, field);
}

bool read_triple(const char* text, void* field) {
    Triple* triple = field;
    return triple->given = parse_numbers(text, &triple->value.x, 3);
}

bool read_orbit(const char* text, void* field) {
    return read_triple(text, field) && ((Triple*)field)->value.z > 0;
}
