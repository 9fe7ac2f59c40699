#include "platform/unzip.h"

#include "platform/web/decoding.h"

Decoder kish_js_unzipper(size_t most_bytes, double room); // in decompress.js

kish_result kish_start_unzipping(kish_engine* engine, Fetch* fetch, size_t most_bytes) {
    return kish_start_decoding(engine, fetch, kish_js_unzipper(most_bytes, kish_measure_room(engine, fetch)));
}
