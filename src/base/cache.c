#include "base/cache.h"

#include "base/memory.h"

#include <string.h>

uint64_t kish_hash(uint64_t hash, const void* words, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char*)words + at, sizeof word);
        hash = (hash * 0xD6E8FEB86659FD93U + word + 1) * 0x9E3779B97F4A7C15U; // a seed must not trade off with a word
        hash ^= hash >> 32;
    }
    return hash;
}

static CacheEntry* probe(const Cache* cache, uint64_t key) {
    for (uint32_t at = (uint32_t)key;; at++) {
        CacheEntry* entry = &cache->table.items[at & (cache->table.count - 1)];
        if (!entry->object || entry->key == key) return entry;
    }
}

CacheEntry* kish_look_up(kish_engine* engine, Cache* cache, uint64_t key) {
    if (!cache->table.count || (cache->count * 2 >= cache->table.count && !probe(cache, key)->object)) {
        Cache grown = {.count = cache->count};
        if (!KISH_RESIZE(engine, grown.table, cache->table.count ? cache->table.count * 2 : 32)) return NULL;
        for (uint32_t i = 0; i < cache->table.count; i++) {
            const CacheEntry* entry = &cache->table.items[i];
            if (entry->object) *probe(&grown, entry->key) = *entry;
        }
        kish_free(engine, cache->table.items);
        *cache = grown;
    }
    CacheEntry* entry = probe(cache, key);
    entry->key = key;
    return entry;
}

void* kish_fill_entry(Cache* cache, CacheEntry* entry, void* object, CacheRelease release) {
    if (object) *entry = (CacheEntry){entry->key, object, release, cache->count++};
    return object;
}

void kish_clear_cache(kish_engine* engine, Cache* cache) {
    for (uint32_t i = 0; i < cache->table.count; i++) {
        const CacheEntry* entry = &cache->table.items[i];
        if (entry->object) entry->release(entry->object);
    }
    kish_free(engine, cache->table.items);
    *cache = (Cache){0};
}
