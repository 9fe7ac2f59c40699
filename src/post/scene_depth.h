#pragma once

#include "post/post_task.h"

// The view depths of the task's scene, from a geometry task that the first call adds to it. NULL on failure.
Texture* kish_scene_depth_of(kish_engine* engine, PostTask* task);
