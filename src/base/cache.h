// Objects by a 64-bit hash of what they were made from. A zeroed cache is empty.
#pragma once

#include "base/array.h"

typedef void (*CacheRelease)(void* object);

typedef struct CacheEntry {
    uint64_t key;
    void* object;
    CacheRelease release;
    uint32_t order; // counts from 0 as entries are added: a short name for sort keys
} CacheEntry;

typedef struct Cache {
    ARRAY(CacheEntry) table;
    uint32_t count;
} Cache;

// Extends `hash` with whole 32-bit words, which must hold no padding.
uint64_t kish_hash(uint64_t hash, const void* words, size_t size);

// The entry for `key`, valid until the next look-up; NULL if memory ran out. If its object is NULL, make one and
// hand it to kish_fill_entry.
CacheEntry* kish_look_up(kish_engine* engine, Cache* cache, uint64_t key);
void* kish_fill_entry(Cache* cache, CacheEntry* entry, void* object, CacheRelease release);
void kish_clear_cache(kish_engine* engine, Cache* cache);
