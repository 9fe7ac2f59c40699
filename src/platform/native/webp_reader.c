#include "base/error.h"
#include "platform/native/image.h"

#include <webp/decode.h>

kish_result kish_decode_webp(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault) {
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(bytes, size, &features))
        return kish_note(fault, KISH_ERROR_BAD_IMAGE, "bad WebP: its header is corrupt");
    if (features.has_animation) return kish_note(fault, KISH_ERROR_UNSUPPORTED, "animated WebP is not supported");
    KISH_TRY(kish_allocate_image(engine, image, (uint32_t)features.width, (uint32_t)features.height, fault));
    if (WebPDecodeRGBAInto(bytes, size, image->rgba, (size_t)image->width * image->height * 4, features.width * 4))
        return KISH_OK;
    return kish_note(fault, KISH_ERROR_BAD_IMAGE, "bad WebP: it is corrupt or cut short");
}
