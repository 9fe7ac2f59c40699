// Image-based light: a prefiltered cube for reflections, and a quadratic in the normal for diffuse light.
#pragma once

#include "gpu/texture.h"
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

#define DEFAULT_LEVEL_SCALE 0.8F

// This matches the struct in environment_terms.wgsl. It lives on the GPU, where the irradiance may be computed.
typedef struct EnvironmentTerms {
    f32x4 irradiance[TERM_COUNT]; // a colour each, already divided by pi
    float size;                   // of the cube's first level
    float level_scale;            // a lobe's level is log2(size * alpha) times this
    float headroom;               // what a source for prefiltering was divided by, to fit half floats
    float padding;
} EnvironmentTerms;

typedef struct Environment {
    Texture cube; // which is the object too; its view is NULL while it loads
    WGPUBuffer terms;
} Environment;

extern const ObjectType kish_environment_type;

Environment* kish_create_empty_environment(kish_engine* engine);
// A cube of half floats, with all its levels.
ImageDef kish_light_cube(uint32_t size);
kish_result kish_set_environment_terms(kish_engine* engine, Environment* environment, const EnvironmentTerms* terms);
// Once its cube and terms are filled.
void kish_show_environment(kish_engine* engine, Environment* environment);
