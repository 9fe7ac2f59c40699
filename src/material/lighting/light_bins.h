// Finds the lights that may reach each part of a view.
//
// The view is cut into columns, into rows, and into shells around the eye. Each has a bit for each light, and a
// pixel's lights are those set in all three of its own. So the work grows with the sum of the cuts and not their
// product, and they can be fine. Lights are numbered by distance, so a shell's bits lie in a short run of words.
#pragma once

#include "base/sort.h"
#include "render/frame_uniforms.h"

// Matches the struct of this name in clustered_lights.wgsl.
typedef struct ClusteredLight {
    f32x4 sphere; // the position and the range
    f32x4 color;  // and a spot's cone scale, or 0
    f32x4 cone;   // against a spot's axis, and the cosine of half its angle
} ClusteredLight;

// A zeroed one has room for no lights.
typedef struct LightBins {
    Mirror lights;  // those in view, nearest first
    Mirror masks;   // each shell's first and end word, and then the words of each shell, column and row
    float shape[3]; // a shell's index is sqrt(distance) * [0] + [1], and each cut has [2] words

    ARRAY(struct Span) spans;
    SortItems order;
} LightBins;

// False on failure, when the bins are still good for what they had room for.
bool kish_reserve_light_bins(kish_engine* engine, LightBins* bins, uint32_t count);
// Fills the mirrors, and allocates nothing.
void kish_bin_lights(kish_engine* engine, LightBins* bins, const ClusteredLight* lights, uint32_t count,
                     const View* view);
void kish_free_light_bins(kish_engine* engine, LightBins* bins);
