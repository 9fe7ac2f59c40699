#pragma once

#include "post/plan.h"

#include <kish/scene.h>

// Makes the picture an 8-bit sRGB one. NULL stands for the settings of the task's scene, or else the defaults.
void kish_process_image(Plan* plan, const kish_image_processing_def* def);
