// Gaussian blurs along one direction, which take two texels with each tap.
#pragma once

#include "post/plan.h"

enum { MAX_KERNEL = 512, EIGHTHS = 8 };

// What a tap's weight is multiplied by. It matches post_blur.wgsl.
typedef enum BlurWeighting {
    BLUR_EVENLY,
    BLUR_BY_ALPHA,     // which passes through unblurred
    BLUR_BY_CONFUSION, // the red of the image `confusion`, which the caller adds
} BlurWeighting;

// The texels that Babylon.js's kernel of about this width takes on each side of the centre.
uint32_t kish_reach_of_kernel(float kernel);
// Sets the pass's colour to its `source`, blurred. The reach is in eighths of the step, which is in shares of the
// image.
void kish_use_blur(Recipe* pass, uint32_t reach, float step_u, float step_v, BlurWeighting weighting);
