// A stable radix sort.
#pragma once

#include "base/array.h"

typedef struct SortItem {
    uint64_t key;
    uint32_t value;
} SortItem;

typedef ARRAY(SortItem) SortItems;

// By rising key. It doubles the array's capacity for scratch, and returns false if that fails.
bool kish_sort(kish_engine* engine, SortItems* items);
