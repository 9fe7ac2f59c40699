// The values of flags. Each is true if all of `text` is such a value.
#pragma once

#include <kish/math.h>
#include <kish/surface.h>

// Exactly `count` finite numbers, with commas between them.
bool parse_numbers(const char* text, float* numbers, int count);
// A whole number from `least` to a million.
bool parse_count(const char* text, uint32_t least, uint32_t* count);
// WIDTHxHEIGHT.
bool parse_size(const char* text, kish_size* size);
// One of `choices`, which have a bar between them, as its place among them.
bool parse_choice(const char* text, const char* choices, unsigned* place);

// Values that know whether a flag gave them.
typedef struct Index {
    bool given;
    uint32_t value;
} Index;

typedef struct Triple {
    bool given;
    kish_vec3 value;
} Triple;

// Readers for the table of flags, with the type of each one's field.
bool read_text(const char* text, void* field);   // const char*, not empty
bool read_number(const char* text, void* field); // float
bool read_amount(const char* text, void* field); // float, from 0
bool read_count(const char* text, void* field);  // uint32_t, from 1
bool read_index(const char* text, void* field);  // Index
bool read_size(const char* text, void* field);   // kish_size
bool read_triple(const char* text, void* field); // Triple
bool read_orbit(const char* text, void* field);  // Triple, whose last is above 0
