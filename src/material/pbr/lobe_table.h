// Tables of a lobe's albedo, by the cosine of the eye's angle across and the roughness down.
#pragma once

#include "gpu/gpu.h"

// The albedo is integrated at this many knots a side, and interpolated between them.
enum { KNOTS = 32 };

// Gives two values for each knot of one roughness.
typedef void (*KnotRowFn)(float alpha, float values[KNOTS][2]);

// The knots are closer near grazing, where albedos change quickly.
static inline float kish_knot_cosine(int column) {
    float root = (float)column / (KNOTS - 1);
    return KISH_MAX(root * root, 5e-4F);
}

// Computed on first use. Borrowed; NULL on failure.
WGPUTextureView kish_get_lobe_table(kish_engine* engine, KnotRowFn integrate);

// GGX's: the part that Schlick's term adds at an angle, and the whole with a Fresnel term of one.
void kish_integrate_ggx(float alpha, float values[KNOTS][2]);
