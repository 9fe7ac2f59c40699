// The values of flags. Each is true if all of `text` is such a value.
#pragma once

#include <kish/surface.h>

// Exactly `count` finite numbers, with commas between them.
bool parse_numbers(const char* text, float* numbers, int count);
// A whole number from `least` to a million.
bool parse_count(const char* text, uint32_t least, uint32_t* count);
// WIDTHxHEIGHT, or with a comma.
bool parse_size(const char* text, kish_size* size);
// One of `choices`, which have a bar between them, as its place among them.
bool parse_choice(const char* text, const char* choices, unsigned* place);
