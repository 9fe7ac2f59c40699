#include "platform/image_pixels.h"

#include "platform/web/decoding.h"

Decoder kish_js_pixels_decoder(void); // in image_pixels.js

kish_result kish_start_pixels_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_decoding(engine, fetch, kish_js_pixels_decoder());
}
