// Turns a recipe into WGSL. docs/architecture.md describes the directives that fragments may hold.
#pragma once

#include "shader/recipe.h"

// The text, for the caller to free; NULL if memory ran out.
char* kish_compose(const Recipe* recipe);
// Borrowed from the cache, and composed only if it is not there. NULL on failure.
WGPUShaderModule kish_get_recipe_module(const Recipe* recipe);
