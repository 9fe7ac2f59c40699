// Depth, normals and ids, sampled once at each pixel's centre.
#pragma once

#include "stage.h"

// Fills in those layers that are not NULL. Each is zero where there is no surface.
bool capture_geometry(Stage* stage, const Options* options, void* const layers[LAYER_COUNT]);
// What each id stands for, as JSON. The caller frees it.
char* format_legend(const Stage* stage, const Options* options);
