// Growable arrays. A zeroed one is empty.
#pragma once

#include <kish/types.h>

typedef struct Array {
    void* items;
    uint32_t count, capacity;
} Array;

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in parentheses
#define ARRAY(Type)                                                                                                    \
    union {                                                                                                            \
        Array untyped;                                                                                                 \
        struct {                                                                                                       \
            Type* items;                                                                                               \
            uint32_t count, capacity;                                                                                  \
        };                                                                                                             \
    }
// NOLINTEND(bugprone-macro-parentheses)

// Each returns false or NULL on failure, having recorded the error and left the array as it was.
#define KISH_RESERVE(engine, array, capacity) kish_reserve(engine, &(array).untyped, capacity, sizeof *(array).items)
#define KISH_RESIZE(engine, array, count) kish_resize(engine, &(array).untyped, count, sizeof *(array).items)
#define KISH_PUSH(engine, array) ((__typeof__((array).items))kish_push(engine, &(array).untyped, sizeof *(array).items))

bool kish_reserve(kish_engine* engine, Array* array, uint64_t capacity, size_t item_size);
// New items are zeroed.
bool kish_resize(kish_engine* engine, Array* array, uint64_t count, size_t item_size);
void* kish_push(kish_engine* engine, Array* array, size_t item_size);
