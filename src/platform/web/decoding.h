// Fetches whose file goes through a decoder in JavaScript.
#pragma once

#include "platform/fetch.h"

// The handle of a Decoder of fetch.js, as an import gives it with addObject().
typedef struct JsDecoder* Decoder;

// Reads the file, unless the fetch has its bytes, and leaves what `decoder` makes of it in `bytes` and `size`.
// It takes over the handle. A NULL decoder leaves the file as it is.
kish_result kish_start_decoding(kish_engine* engine, Fetch* fetch, Decoder decoder);
// The decoded bytes that the fetch's load has left, for a decoder that learns its needs only as it works.
double kish_measure_room(kish_engine* engine, const Fetch* fetch);
