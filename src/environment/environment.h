// Image-based light: a prefiltered cube for reflections, and a quadratic in the normal for diffuse light.
#pragma once

#include "base/object.h"
#include "gpu/image.h"
#include "math/simd.h"

#include <kish/environment.h>

// The terms of the quadratic, for the unit normal (x, y, z).
typedef enum IrradianceTerm {
    TERM_X,
    TERM_Y,
    TERM_Z,
    TERM_XX,
    TERM_YY,
    TERM_ZZ,
    TERM_XY,
    TERM_YZ,
    TERM_ZX,
    TERM_COUNT,
} IrradianceTerm;

typedef struct Environment {
    Object object;
    WGPUTextureView cube;         // NULL while it loads
    f32x4 irradiance[TERM_COUNT]; // a colour each, already divided by pi
    float size;                   // of the cube's first level
    float level_scale;            // a lobe's level is log2(size * alpha) times this
    float padding[2];             // the shader reads these after the terms, as one more vector
} Environment;

extern const ObjectType kish_environment_type;

Environment* kish_create_empty_environment(kish_engine* engine);
// The texture for `cube`: rgba16float, with all its levels.
WGPUTexture kish_create_environment_image(kish_engine* engine, uint32_t size);
