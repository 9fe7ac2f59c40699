// Running the flow graph of the model on the stage.
#pragma once

#include "stage.h"

#include <kish/behavior.h>

// It takes the place of the stage's animation. `behavior` is null if there is none, or the flags name an animation.
bool start_behavior(Stage* stage, const Options* options, kish_behavior* behavior);
