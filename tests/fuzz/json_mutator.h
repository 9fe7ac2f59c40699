// Changes to JSON that keep it valid, so that inputs get past the parser to Kish's own checks.
#pragma once

#include "bundle.h"

// What strings and keys are replaced with: the lines of a libFuzzer dictionary.
void read_words(const char* path);

// The JSON starts within the input's first few bytes, and ends at a zero or with the input. Values may be taken from
// the `donor`'s. It gives the new size, or 0 if the input has no JSON or the change would not fit.
size_t mutate_json(uint8_t* data, size_t size, size_t capacity, Bytes donor, unsigned seed);
