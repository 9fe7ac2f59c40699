#pragma once

#include "math/handedness.h"
#include "scene/engine.h"

#include <kish/camera.h>

typedef struct Camera {
    Component component;
    kish_lens lens;
    kish_orbit orbit;
    kish_mat4 (*project)(const struct Camera* camera); // NULL unless it has a view offset
    kish_view_offset offset;
} Camera;

extern const ObjectType kish_camera_type;

// As a View has it.
static inline kish_mat4 kish_project_lens(kish_lens lens, float aspect) {
    float height = lens.orthographic_height;
    return KISH_FLIP_PROJECTION(
        height > 0 ? kish_create_orthographic_mat4(height * aspect, height, lens.near_plane, lens.far_plane)
                   : kish_create_perspective_mat4(lens.fov, aspect, lens.near_plane, lens.far_plane));
}
