// Compressed streams and ZIP archives within a load. Each request is NULL on failure.
#pragma once

#include "load/load.h"
#include "platform/decompress.h"

// For the `size` plain bytes of a compressed stream.
const Fetch* kish_request_unpacked(Load* load, Packing packing, const uint8_t* bytes, size_t packed_size, size_t size);
// For the files of the load's own, which may have 2 GiB in all.
const Fetch* kish_request_unzipped(Load* load);
// Among those, the first of that name in whichever folder. If it is missing or empty, the load fails.
const uint8_t* kish_find_unzipped(Load* load, const Fetch* files, const char* name, size_t* size);
