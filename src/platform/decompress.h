// Decompressing in the background. The fetch's bytes are compressed to begin with, and plain after.
#pragma once

#include "platform/fetch.h"

typedef enum Packing { PACKING_GZIP, PACKING_ZSTD } Packing;

// The fetch fails unless they come to exactly `size` bytes, which is less than 2^32.
kish_result kish_start_decompressing(kish_engine* engine, Fetch* fetch, Packing packing, size_t size);
