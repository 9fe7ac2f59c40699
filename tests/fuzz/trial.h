// The engine that inputs are loaded into. A fault that no sanitizer would see ends the process here.
#pragma once

#include "bundle.h"

#include <kish/kish.h>

typedef struct Trial {
    kish_engine* engine;
    kish_scene scene; // a new one for each input, with a camera
    kish_node camera;
    kish_load_options options; // they hold the input's first file
    bool draws;                // shaders are slow to compile, so most inputs are only loaded
    bool loaded;               // the reader took it
} Trial;

Trial open_trial(Bytes input, bool draws);
void close_trial(Trial* trial);
// Draws a frame, if this input is to be drawn.
void draw(Trial* trial);
// The same, with a mesh of that material, which is then released.
void draw_material(Trial* trial, kish_material material);
