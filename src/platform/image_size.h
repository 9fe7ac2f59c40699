// The sizes of shrunken images, on which the platform's decoders and the textures must agree.
#pragma once

#include <stdint.h>

// The side of a mipmap level.
static inline uint32_t kish_halve(uint32_t side, uint32_t times) {
    return side >> times ? side >> times : 1;
}

// How often an image is halved before both sides are within `limit`.
static inline uint32_t kish_count_halvings(uint32_t width, uint32_t height, uint32_t limit) {
    uint32_t count = 0;
    while (width >> count > limit || height >> count > limit) count++;
    return count;
}
