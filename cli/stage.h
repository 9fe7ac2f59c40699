// The scene that every command shows: one model, its light and a camera.
#pragma once

#include "options.h"

typedef struct Stage {
    kish_engine* engine;
    kish_surface surface;
    kish_scene scene;
    kish_asset model;
    kish_node camera;
} Stage;

// Fills in the rest of a stage whose engine and surface are set.
kish_result set_stage(Stage* stage, const Options* options);
