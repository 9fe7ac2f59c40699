// Checked reading of a file's JSON. A wrong value fails the load with its path and the cause. After a failure, and
// for a NULL object, each reader gives its default, so a stage need only check before it acts on what it read.
#pragma once

#include "load/load.h"

#if KISH_ERROR_TEXT
#define KISH_FAIL_AT(load, json, code, ...) kish_fail_at(load, json, code, __VA_ARGS__)
#else
#define KISH_FAIL_AT(load, json, code, ...) ((void)(json), KISH_UNSAID(__VA_ARGS__), kish_fail_load(load, code))
#endif
#define KISH_MALFORMED(load, json, ...) KISH_FAIL_AT(load, json, KISH_ERROR_MALFORMED, __VA_ARGS__)

__attribute__((format(printf, 4, 5))) void kish_fail_at(Load* load, const Json* json, kish_result code,
                                                        const char* format, ...);
void kish_fail_load(Load* load, kish_result code);
// Both are true while nothing has failed. The first takes the id of what was just made, and 0 for a recorded failure.
bool kish_check_made(Load* load, uint64_t id);
// For a call that was given values from `json`: its failure gets that path, and a wrong argument is the file's fault.
bool kish_check_at(Load* load, const Json* json, kish_result result);

// Parses the load's JSON, which must be an object. NULL on failure.
const Json* kish_read_json(Load* load, const void* text, size_t size);
// Has a worker parse a long text for that. If it says true, the stage must return, and runs again afterwards.
bool kish_parse_ahead(Load* load, const void* text, size_t size);

// Each takes a member of `object`, or with a NULL key `object` itself. A member that is null counts as absent.
const Json* kish_find_member(Load* load, const Json* object, const char* key);
const Json* kish_read_value(Load* load, const Json* object, const char* key, JsonType type);
const char* kish_read_string(Load* load, const Json* object, const char* key);
bool kish_read_bool(Load* load, const Json* object, const char* key);
float kish_read_float(Load* load, const Json* object, const char* key, float absent);
uint32_t kish_read_uint(Load* load, const Json* object, const char* key, uint32_t absent);
// False, leaving `values` alone, if it is absent.
bool kish_read_floats(Load* load, const Json* object, const char* key, float* values, uint32_t count);
// The position of a string among `names`, which each end in a zero and together in two.
uint32_t kish_read_choice(Load* load, const Json* object, const char* key, const char* names, uint32_t absent);
// The object in `array` that an index refers to; NULL if it is absent.
const Json* kish_read_link(Load* load, const Json* object, const char* key, const Json* array);

// Unlike the readers, this never fails: a value that is no object has no members.
const Json* kish_peek_member(const Json* object, const char* key);
// Fails if the member is absent. Gives `object`, for use inside a reader's call.
const Json* kish_require(Load* load, const Json* object, const char* key);

static inline uint32_t kish_count_of(const Json* container) {
    return container ? container->count : 0;
}

static inline uint32_t kish_index_of(const Json* item) {
    return (uint32_t)(item - item->parent->items);
}
