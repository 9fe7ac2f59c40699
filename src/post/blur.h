// Gaussian blurs along one direction, which take two texels with each tap.
#pragma once

#include "post/plan.h"

enum { MAX_KERNEL = 512, MAX_SHRINK = 8 };

// What a tap's weight is multiplied by. It matches post_blur.wgsl.
typedef enum BlurWeighting {
    BLUR_EVENLY,
    BLUR_BY_ALPHA,     // which passes through unblurred
    BLUR_BY_CONFUSION, // the red of the image `confusion`, which the caller adds
} BlurWeighting;

typedef struct Kernel {
    uint32_t reach;  // in texels on each side of the centre, of the image that it is meant for
    uint32_t shrink; // how many times smaller than that the one is that it is applied to
    BlurWeighting weighting;
} Kernel;

// That of Babylon.js's kernel of about this width.
uint32_t kish_reach_of_width(float width);
// Sets the pass's colour to its `source`, blurred. The step between texels is in shares of the image.
void kish_use_blur(Recipe* pass, Kernel kernel, float step_u, float step_v);
