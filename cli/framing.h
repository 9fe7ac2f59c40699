// Finding where a camera must stand to show a model as large as will fit, in every frame of the timeline.
#pragma once

#include "stage.h"

// Chooses the angles that show a model of this shape best.
kish_orbit choose_view(kish_bounds bounds);

// Keeps the angles of `stage->orbit`, and sets its radius, its target unless that `is_aimed`, and an orthographic
// lens's height. It leaves the model in any of its poses.
bool frame_model(Stage* stage, kish_lens* lens, bool is_aimed);
