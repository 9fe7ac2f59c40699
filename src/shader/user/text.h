// Growing text, with the little of printf that WGSL needs; the whole of it would double a small page's size.
#pragma once

#include "base/array.h"

// Set `engine` in a zeroed one. Unless it has failed or is untouched, its characters are followed by a zero.
typedef struct Text {
    kish_engine* engine;
    ARRAY(char) characters;
    bool failed; // memory ran out
} Text;

void kish_append_text(Text* text, const char* characters, size_t length);
// It knows %s, %u and %x.
__attribute__((format(printf, 2, 3))) void kish_write_text(Text* text, const char* format, ...);
