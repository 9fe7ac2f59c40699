#include "platform/transcoder.h"

#include "platform/web/decoding.h"

Decoder kish_js_ktx_decoder(TranscodeTarget target);
bool kish_js_is_software_device(void);

kish_result kish_start_transcoding(kish_engine* engine, Fetch* fetch, TranscodeTarget target) {
    return kish_start_decoding(engine, fetch, kish_js_ktx_decoder(target));
}

bool kish_is_software_device(const Device* device) {
    (void)device;
    return kish_js_is_software_device();
}
