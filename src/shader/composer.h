// Turns a recipe into WGSL. docs/architecture.md describes the directives that fragments may hold.
#pragma once

#include "shader/recipe.h"

// The text, for the caller to free; NULL if memory ran out.
char* kish_compose(const Recipe* recipe);
