// Drawing a picture in parts, which bounds the GPU's memory and lifts its limit on size.
#pragma once

#include "stage.h"

// A rectangle of the picture, in pixels.
typedef struct Region {
    uint32_t left, top, width, height;
} Region;

// All tiles are drawn at one size, so those at the right and the bottom may overhang.
typedef struct Tiling {
    kish_size picture;
    Region region;
    kish_size tile;
    uint32_t columns, count;
    float nudge_x, nudge_y; // of every tile's view, in pixels
} Tiling;

// The region outside which all is background, and whose edges are too, except where they are the picture's.
Region find_occupied_region(Stage* stage, kish_size picture);
// `wanted`, or the device's limit.
uint32_t longest_tile(const Stage* stage, uint32_t wanted);
// Covers the region with tiles whose sides are at most `longest`.
Tiling plan_tiles(kish_size picture, Region region, uint32_t longest);
// `covered` leaves out the overhang.
bool aim_at_tile(Stage* stage, const Tiling* tiling, uint32_t index, Region* covered);
