// Keeping white things from being lost on the default white.
#pragma once

#include "tiles.h"

bool is_on_default_white(const Stage* stage, const Options* options);
// If nearly all that shows in the region is close to white, it is darkened, and the background is not. Lines and
// points, which make a model `wiry`, need more of that than surfaces.
void shade_if_faint(uint8_t* rgba, kish_size picture, Region region, bool is_wiry);
