// A decoded image's pixels in the program's memory, for the few uses that are not textures.
#pragma once

#include "platform/fetch.h"

// Copies 8-bit RGBA, top row first. The image must be within the device's limit, or it would have been shrunk.
void kish_copy_image_pixels(const Fetch* image, uint8_t* rgba);
