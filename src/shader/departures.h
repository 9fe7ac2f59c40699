// Taking a material's own blending, depth, culling and stencil to its pipelines.
#pragma once

#include "shader/recipe.h"

#include <kish/shader_material.h>

// For each mode but none.
extern const WGPUBlendState kish_blends[KISH_BLEND_MULTIPLY + 1];

// The recipe's departures, for the caller to fill in. `blend` and `depth_write` hold the public enums' values, and the
// comparisons and stencil operations WebGPU's, where zero leaves things as they are.
Departures* kish_depart(Recipe* recipe);

// Sets the layer, the sidedness and the departures, or fails the recipe.
void kish_use_render_state(Recipe* recipe, const kish_render_state* state);

// For a pass that records surfaces: drops the blending, depth and stencil states, and keeps which faces lie where.
static inline void kish_keep_only_shape(Recipe* recipe) {
    const Departures* own = &recipe->departures;
    recipe->departures = (Departures){own->apply, .culls_front = own->culls_front, .unbounded = own->unbounded,
                                      .runs_user_code = own->runs_user_code};
}
