// Unpacking a ZIP archive in the background. The fetch's bytes are the archive to begin with, and after that its files:
// for each, its path with a zero after it, its size in four bytes, and its content.
#pragma once

#include "platform/fetch.h"

// The fetch fails if all that would come to more than `most_bytes`, which is less than 2^31.
kish_result kish_start_unzipping(kish_engine* engine, Fetch* fetch, size_t most_bytes);
