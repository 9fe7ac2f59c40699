// Making an environment from a cube of light, on the GPU.
#pragma once

#include "environment/environment.h"
#include "shader/compute.h"

// A light cube that compute shaders can write.
ImageDef kish_computed_cube(uint32_t size);
// Runs `shader` for each texel of one level of one of `cubes`, which it gets as a storage array after `bindings`.
kish_result kish_compute_level(kish_engine* engine, const Wgsl* shader, Bindings bindings, const Texture* cubes,
                               uint32_t cube, uint32_t level);

// Both take an environment that has its terms but for the irradiance. The first works that out from a cube that is
// shown. The second also gives the environment its cube, from a `source` whose levels are plain mipmaps.
kish_result kish_measure_irradiance(kish_engine* engine, const Environment* environment, const Texture* source);
kish_result kish_prefilter(kish_engine* engine, Environment* environment, const Texture* source);
