// The usual PNG, read quickly: libdeflate inflates it all at once, which libpng has no way to do.
#pragma once

#include "platform/native/image.h"

// For a flawless file of 8-bit RGB or RGBA with no interlacing. KISH_ERROR_UNSUPPORTED, with nothing made, for any
// other.
kish_result kish_decode_plain_png(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image);
