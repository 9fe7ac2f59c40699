#pragma once

#include "scene/engine.h"

#include <kish/camera.h>

typedef struct Camera {
    Component component;
    kish_lens lens;
    kish_orbit orbit;
} Camera;

extern const ObjectType kish_camera_type;
