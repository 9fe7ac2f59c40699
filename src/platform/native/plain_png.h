// The usual PNG, read quickly: libdeflate inflates it all at once, which libpng has no way to do.
#pragma once

#include "platform/native/image.h"

// For a flawless file of 8-bit RGB or RGBA with no interlacing. False, with nothing made, for any other.
bool kish_decode_plain_png(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image);
