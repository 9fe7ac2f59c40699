// An image's pixels in the program's memory, for the few uses that are not textures.
#pragma once

#include "platform/fetch.h"

// It leaves 8-bit RGBA, top row first, in the fetch's `bytes`.
kish_result kish_start_pixels_fetch(kish_engine* engine, Fetch* fetch);
