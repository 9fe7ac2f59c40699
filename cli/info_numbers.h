// Numbers for people to read.
#pragma once

#include <stdint.h>

typedef struct Number {
    char text[32];
} Number;

// "1,234,567"
Number format_count(uint64_t count);
// "1.2 MB", in powers of 1000.
Number format_bytes(uint64_t bytes);
