// The files of a ZIP archive that is a load's own file: stored or deflated, and below 4 GiB.
#pragma once

#include "load/load.h"

// Starts unpacking the first file of that name, in whichever folder. NULL on failure.
const Fetch* kish_request_zipped(Load* load, const char* name, size_t most_bytes);
// Likewise for `size` plain bytes of a compressed stream; see decompress.h.
const Fetch* kish_request_unpacked(Load* load, int packing, const uint8_t* bytes, size_t packed_size, size_t size);
