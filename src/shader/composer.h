// Turns a recipe into WGSL. docs/architecture.md describes the directives that fragments may hold.
#pragma once

#include "shader/recipe.h"

// The text, for the caller to free; NULL if memory ran out.
char* kish_compose(const Recipe* recipe);
// Both are borrowed from the cache, and NULL on failure. The second, for those who ask in every frame, composes the
// text only if the module is not there.
WGPUShaderModule kish_compile_recipe(const Recipe* recipe);
WGPUShaderModule kish_get_recipe_module(const Recipe* recipe);
// The second, for `shader` and the fragments that it #needs.
WGPUShaderModule kish_get_wgsl_module(kish_engine* engine, const Wgsl* shader);
