#pragma once

#include "gpu/gpu.h"

#include <kish/texture.h>

// Makes one for an empty entry of the lasting cache.
WGPUSampler kish_cache_sampler(kish_engine* engine, CacheEntry* entry, const WGPUSamplerDescriptor* descriptor);
// Borrowed from the cache; NULL on failure, a value out of range included.
WGPUSampler kish_get_sampler(kish_engine* engine, const kish_sampler* sampler);
// Clamped and trilinear, for tables, cubes and copies.
WGPUSampler kish_get_plain_sampler(kish_engine* engine);
