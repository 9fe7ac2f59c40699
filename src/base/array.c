#include "base/array.h"

#include "base/core.h"
#include "base/error.h"
#include "base/memory.h"

#include <string.h>

static const uint64_t MAX_ARRAY_BYTES = UINT32_MAX;

bool kish_reserve(kish_engine* engine, Array* array, uint64_t capacity, size_t item_size) {
    if (capacity <= array->capacity) return true;
    uint64_t most = MAX_ARRAY_BYTES / item_size;
    uint64_t grown = KISH_MIN(KISH_MAX(capacity, (uint64_t)array->capacity * 3 / 2 + 8), most);
    void* items = capacity <= most ? kish_reallocate(engine, array->items, (size_t)grown * item_size) : NULL;
    if (!items) {
        KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "out of memory for %.0f items of %zu bytes", (double)capacity,
                  item_size);
        return false;
    }
    array->items = items;
    array->capacity = (uint32_t)grown;
    return true;
}

bool kish_resize(kish_engine* engine, Array* array, uint64_t count, size_t item_size) {
    if (!kish_reserve(engine, array, count, item_size)) return false;
    if (count > array->count) {
        memset((char*)array->items + array->count * item_size, 0, (size_t)(count - array->count) * item_size);
    }
    array->count = (uint32_t)count;
    return true;
}

void* kish_push(kish_engine* engine, Array* array, size_t item_size) {
    if (!kish_resize(engine, array, (uint64_t)array->count + 1, item_size)) return NULL;
    return (char*)array->items + (array->count - 1) * item_size;
}
