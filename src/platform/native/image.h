// Decoding images to 8-bit RGBA. Colour profiles and gamma are ignored, as glTF says. For any thread.
#pragma once

#include "platform/native/fault.h"

typedef struct Image {
    uint32_t width, height;
    uint8_t* rgba;           // the caller frees it, even after a failure
    uint64_t* decoded_bytes; // for a decoder: the total that it adds to, or NULL
} Image;

// Goes by the content, not by a name or MIME type.
kish_result kish_decode_image(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault);

// For the decoders. The first holds an image to the limits, and the second calls it.
kish_result kish_admit_image(kish_engine* engine, const Image* image, uint64_t pixels, Fault* fault);
kish_result kish_allocate_image(kish_engine* engine, Image* image, uint32_t width, uint32_t height, Fault* fault);
kish_result kish_decode_png(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault);
kish_result kish_decode_jpeg(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault);
kish_result kish_decode_webp(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault);
