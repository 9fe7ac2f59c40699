#pragma once

#include <kish/error.h>

// Writes beside `path` under a temporary name, then renames, so that an existing file is replaced whole or not at all.
// A link is followed, and a pipe or device is written to directly.
kish_result kish_write_file(kish_engine* engine, const char* path, const void* bytes, size_t size);
