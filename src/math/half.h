// Half floats, for textures of light.
#pragma once

#include <stdint.h>
#include <string.h>

// For values from 0 to 65504. Scaling moves the exponent to where a half float has it, subnormals included.
static inline uint16_t kish_to_half(float value) {
    float scaled = value * 0x1p-112F;
    uint32_t bits;
    memcpy(&bits, &scaled, sizeof bits);
    return (uint16_t)((bits + 0x1000) >> 13);
}
