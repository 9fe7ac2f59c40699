// The stage's light and background.
#pragma once

#include "stage.h"

// Of the value of --env, which may be NULL.
bool is_environment_file(const char* name);
// Makes or loads the environment ahead of need, as while a model loads.
bool prepare_light(Stage* stage, const Options* options);
bool light_model(Stage* stage, const Options* options);
// Keeps the studio's lights where they are in the picture as the camera goes round. Other light stays in the world.
bool turn_studio(Stage* stage, float angle);
