#include "platform/decompress.h"

#include "platform/web/decoding.h"

Decoder kish_js_decompressor(Packing packing, double size); // in decompress.js

kish_result kish_start_decompressing(kish_engine* engine, Fetch* fetch, Packing packing, size_t size) {
    return kish_start_decoding(engine, fetch, kish_js_decompressor(packing, (double)size));
}
