#include "base/error.h"
#include "platform/native/image.h"

#include <webp/decode.h>

kish_result kish_decode_webp(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault) {
    WebPDecoderConfig config;
    const WebPBitstreamFeatures* features = &config.input;
    if (!WebPInitDecoderConfig(&config) || WebPGetFeatures(bytes, size, &config.input))
        return kish_note(fault, KISH_ERROR_BAD_IMAGE, "bad WebP: its header is corrupt");
    if (features->has_animation) return kish_note(fault, KISH_ERROR_UNSUPPORTED, "animated WebP is not supported");
    KISH_TRY(kish_allocate_image(engine, image, (uint32_t)features->width, (uint32_t)features->height, fault));
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = true;
    config.output.u.RGBA = (WebPRGBABuffer){image->rgba, features->width * 4, (size_t)image->width * image->height * 4};
    VP8StatusCode status = WebPDecode(bytes, size, &config);
    if (status == VP8_STATUS_OUT_OF_MEMORY) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    return status ? kish_note(fault, KISH_ERROR_BAD_IMAGE, "bad WebP: it is corrupt or cut short") : KISH_OK;
}
