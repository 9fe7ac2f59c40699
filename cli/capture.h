// Drawing the stage into memory, at `options->size`.
#pragma once

#include "stage.h"

// Over a transparent background its colours are multiplied by their alpha.
bool capture_colors(Stage* stage, const Options* options, uint8_t* rgba);
