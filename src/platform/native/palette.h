// Reducing a picture to a palette. giflib's own has five bits a channel, and so cannot keep a white background white.
#pragma once

#include <kish/save.h>

enum { PALETTE_SIZE = 256, CLEAR_INDEX = PALETTE_SIZE - 1 };

// Gives each pixel an index, with ordered dithering, which holds still from frame to frame. CLEAR_INDEX stands for
// those that are less than half opaque. False for want of memory.
bool kish_reduce_to_palette(const kish_picture* picture, uint8_t palette[PALETTE_SIZE][3], uint8_t* indices);
