#pragma once

#include "gpu/gpu.h"

#include <kish/texture.h>

// Borrowed from the cache; NULL on failure, a value out of range included.
WGPUSampler kish_get_sampler(kish_engine* engine, const kish_sampler* sampler);
// Clamped and trilinear, for tables, cubes and copies.
WGPUSampler kish_get_plain_sampler(kish_engine* engine);
