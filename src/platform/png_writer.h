// Saving pictures. Native only.
#pragma once

#include <kish/error.h>

// Drops alpha. An existing file is replaced whole or not at all.
kish_result kish_write_png(kish_engine* engine, const char* path, const uint8_t* rgba, uint32_t width, uint32_t height);
