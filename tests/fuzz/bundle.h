// An input is a file, and then any files that it refers to, each after the separator and a line with its name.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Bytes {
    const uint8_t* data;
    size_t size;
} Bytes;

Bytes first_file(Bytes bundle);
// Its data is NULL if there is none of that name.
Bytes find_file(Bytes bundle, const char* name);
