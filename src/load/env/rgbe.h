// Reading Radiance's .hdr files.
#pragma once

#include "load/load.h"

typedef struct Panorama {
    uint32_t width, height;
    uint8_t (*pixels)[4]; // three mantissas and an exponent, top row first; the caller frees them
} Panorama;

// Of the load's own file. False on failure.
bool kish_read_rgbe(Load* load, Panorama* panorama);
