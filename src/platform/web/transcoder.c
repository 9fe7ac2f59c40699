#include "platform/transcoder.h"

#include "base/limit.h"
#include "platform/web/decoding.h"

Decoder kish_js_ktx_decoder(TranscodeTarget target, double most_bytes);
bool kish_js_is_software_device(void);

kish_result kish_start_transcoding(kish_engine* engine, Fetch* fetch, TranscodeTarget target) {
    return kish_start_decoding(engine, fetch,
                               kish_js_ktx_decoder(target, (double)kish_limit_of(engine, KISH_LIMIT_DECODED_BYTES)));
}

bool kish_is_software_device(const Device* device) {
    (void)device;
    return kish_js_is_software_device();
}
