// The soft shadow under the model, for --ground shadow.
#pragma once

#include "stage.h"

// After the timeline is planned. It lays the ground under the lowest of the poses, or hides it.
bool lay_ground(Stage* stage, const Options* options);
// Raises each of `reaches`, which are the posed model's as from kish_measure_reach, to take in its shadow.
bool reach_shadow(Stage* stage, const kish_vec3* directions, uint32_t count, float* reaches);
void end_ground(Stage* stage);
