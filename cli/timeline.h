// The model's animation, and the frames of a sequence.
#pragma once

#include "stage.h"

enum { MOST_FRAMES = 100000 };

bool plan_timeline(Stage* stage, const Options* options);
bool pose_model(Stage* stage, uint32_t frame);
// Takes away the animation's part in the pose.
void rest_model(Stage* stage);
