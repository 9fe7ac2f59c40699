// Compresses small meshes with Draco's own encoder.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Each corner has a position, four joints and four weights, whose ids are 0, 1 and 2. They keep their order, but
// equal corners become one. Gives the size written.
size_t write_draco(uint32_t corner_count, const float* positions, const uint8_t* joints, const uint8_t* weights,
                   uint8_t* out, size_t capacity);
