#include "base/sort.h"

#include <string.h>

bool kish_sort(kish_engine* engine, SortItems* items) {
    uint32_t count = items->count;
    if (count < 2) return true;
    if (!KISH_RESERVE(engine, *items, (uint64_t)count * 2)) return false;
    SortItem* from = items->items;
    SortItem* to = from + count;

    uint64_t varying_bits = 0;
    for (uint32_t i = 0; i < count; i++) varying_bits |= from[i].key ^ from[0].key;

    for (uint32_t shift = 0; shift < 64; shift += 8) {
        if (!(uint8_t)(varying_bits >> shift)) continue;
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) starts[(uint8_t)(from[i].key >> shift) + 1]++;
        for (uint32_t digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
        for (uint32_t i = 0; i < count; i++) to[starts[(uint8_t)(from[i].key >> shift)]++] = from[i];
        SortItem* sorted = to;
        to = from;
        from = sorted;
    }
    if (from != items->items) memcpy(items->items, from, count * sizeof *from);
    return true;
}
