// Tables of a lobe's albedo by angle and roughness, which look_up in pbr.wgsl reads.
#pragma once

#include "gpu/gpu.h"

enum { TABLE_SIZE = 32 };

// Each texel is two half floats.
typedef void (*TableRowFn)(float roughness, uint16_t texels[TABLE_SIZE][2]);

// Of the angle between the eye and the normal.
static inline float kish_column_cosine(int column) {
    float root = (float)column / (TABLE_SIZE - 1);
    return KISH_MAX(root * root, 5e-4F);
}

// Both are computed on first use, and the second is GGX's. Borrowed; NULL on failure.
WGPUTextureView kish_get_lobe_table(kish_engine* engine, TableRowFn fill_row);
WGPUTextureView kish_get_brdf_table(kish_engine* engine);
