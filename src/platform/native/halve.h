// Halving an image as a GPU's bilinear filter does for a mipmap level. For any thread.
#pragma once

#include "platform/native/image.h"

enum { LINEAR_BITS = 15 };

// From sRGB bytes to linear values of LINEAR_BITS, and back.
typedef struct SrgbTables {
    uint16_t linear[256];
    uint8_t encoded[1 << LINEAR_BITS];
} SrgbTables;

void kish_fill_srgb_tables(SrgbTables* tables);

typedef struct Halving {
    Image from, to;         // they may share their pixels, if one call does all rows
    const SrgbTables* srgb; // NULL to average the bytes as they are
} Halving;

Halving kish_plan_halving(Image from, uint8_t* to, const SrgbTables* srgb);
// A RangeFn over the rows of a Halving's `to`.
void kish_halve_rows(void* context, uint32_t begin, uint32_t end);
