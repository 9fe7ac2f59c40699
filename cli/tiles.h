// Drawing a picture in parts, which bounds the GPU's memory and lifts its limit on size.
#pragma once

#include "stage.h"

// All tiles are drawn at one size, so those at the right and the bottom may overhang.
typedef struct Tiling {
    kish_size picture, tile;
    uint32_t columns, count;
} Tiling;

// The part of the picture that a tile covers.
typedef struct Tile {
    uint32_t left, top, width, height;
} Tile;

// Each pixel is to be drawn as `samples` by `samples`.
Tiling plan_tiles(const Stage* stage, const Options* options, uint32_t samples);
bool aim_at_tile(Stage* stage, const Tiling* tiling, uint32_t index, Tile* tile);
