// A line of JSON as flags.
#pragma once

#include <kish/types.h>

// Calls `take` with each member of an object that is not null. A value comes as the command line would give it:
// arrays, even nested ones, have commas between their items. NULL if all is well, and else what is wrong.
KISH_LINKAGE const char* read_json_line(const char* line, size_t size,
                                        void (*take)(const char* key, const char* value, void* context), void* context);
