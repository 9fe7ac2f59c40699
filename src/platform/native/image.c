#include "platform/native/image.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/memory.h"

#include <string.h>

kish_result kish_admit_image(kish_engine* engine, const Image* image, uint64_t pixels, Fault* fault) {
    if (pixels > kish_limit_of(engine, KISH_LIMIT_IMAGE_PIXELS))
        return kish_note_limit(engine, KISH_LIMIT_IMAGE_PIXELS, fault);
    return kish_spend_bytes(engine, image->decoded_bytes, pixels * 4, fault);
}

kish_result kish_allocate_image(kish_engine* engine, Image* image, uint32_t width, uint32_t height, Fault* fault) {
    KISH_TRY(kish_admit_image(engine, image, (uint64_t)width * height, fault));
    *image = (Image){width, height, kish_reallocate(engine, NULL, (size_t)width * height * 4)};
    return image->rgba ? KISH_OK : kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
}

kish_result kish_decode_image(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault) {
    if (size >= 4 && !memcmp(bytes, "\x89PNG", 4)) return kish_decode_png(engine, bytes, size, image, fault);
    if (size >= 2 && !memcmp(bytes, "\xFF\xD8", 2)) return kish_decode_jpeg(engine, bytes, size, image, fault);
    if (size >= 12 && !memcmp(bytes + 8, "WEBP", 4)) return kish_decode_webp(engine, bytes, size, image, fault);
    return kish_note(fault, KISH_ERROR_BAD_IMAGE, "it is not a PNG, JPEG or WebP image");
}
