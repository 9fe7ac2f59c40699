// Cameras and their controls. A camera looks along its node's +Z, or -Z in a right-handed build, with +Y up.
#pragma once

#include "error.h"
#include "math.h"

typedef struct kish_lens {
    float fov;                 // vertical; default 0.8
    float near_plane;          // default 0.1
    float far_plane;           // default 1000
    float orthographic_height; // world units from the picture's bottom to its top; default 0, perspective
} kish_lens;

// The part of a lens's picture that fills the surface: a tile of a large picture, or an off-centre view.
typedef struct kish_view_offset {
    float aspect;                   // the whole picture's width over its height
    float left, top, width, height; // as shares of the whole picture; the part may reach outside it
} kish_view_offset;

// The camera is at target + radius * (cos alpha sin beta, cos beta, sin alpha sin beta).
typedef struct kish_orbit {
    float alpha, beta, radius;
    kish_vec3 target;
} kish_orbit;

// Speeds are those at 60 frames a second, and motion is the same at any other rate.
typedef struct kish_orbit_control_def {
    kish_cookie cookie;
    float inertia;                // the share of speed kept each 1/60 s, 0 to below 1; default 0.9
    float angular_sensibility;    // points of drag for a radian of speed; default 1000
    float panning_sensibility;    // points of drag for a radius of speed; default 8500
    float wheel_precision;        // wheel units for a radius of speed; default 6000
    float min_beta, max_beta;     // default 0.01 and pi - 0.01
    float min_radius, max_radius; // default 0: just beyond the near plane, and half of the far plane
} kish_orbit_control_def;

typedef struct kish_free_control_def {
    kish_cookie cookie;
    float inertia;             // the share of speed kept each 1/60 s, 0 to below 1; default 0.9
    float angular_sensibility; // points of drag for a radian of speed; default 2000
    float speed;               // as in Babylon.js: 1 is about 32 units a second; default 2
} kish_free_control_def;

// Placed as kish_orbit says. It has no controls until they are attached.
KISH_API kish_node kish_create_arc_rotate_camera(kish_engine* engine, float alpha, float beta, float radius,
                                                 kish_vec3 target);
// At `position`, facing `target`.
KISH_API kish_node kish_create_free_camera(kish_engine* engine, kish_vec3 position, kish_vec3 target);
// An arc-rotate camera that frames the scene's visible meshes from -Z, with planes to suit, made the scene's camera.
KISH_API kish_node kish_create_default_camera(kish_engine* engine, kish_scene scene);

// To change part of it, start from the getter's.
KISH_API kish_result kish_set_lens(kish_engine* engine, kish_node camera, kish_lens lens);
KISH_API kish_lens kish_get_lens(kish_engine* engine, kish_node camera);
// NULL, the default, shows the whole picture in the surface's shape.
KISH_API kish_result kish_set_view_offset(kish_engine* engine, kish_node camera, const kish_view_offset* offset);
// Places a camera, in its parent's space. The getter returns what was last set, by you or by the controls.
KISH_API kish_result kish_set_orbit(kish_engine* engine, kish_node camera, kish_orbit orbit);
KISH_API kish_orbit kish_get_orbit(kish_engine* engine, kish_node camera);
// Turns a camera, where it stands, to face a point in its parent's space.
KISH_API kish_result kish_look_at(kish_engine* engine, kish_node camera, kish_vec3 target);

// From the world to the camera's space.
KISH_API kish_mat4 kish_get_view_matrix(kish_engine* engine, kish_node camera);
// For a picture whose width over its height is `aspect`. Depth is reversed.
KISH_API kish_mat4 kish_get_projection_matrix(kish_engine* engine, kish_node camera, float aspect);

// Controls take input from the scene's surface while the camera is the scene's camera. They end with the listener,
// the scene or the camera.

// Left drag and the arrow keys orbit; right, middle or Ctrl drag pans; the wheel and pinching zoom.
KISH_API kish_orbit_control_def kish_default_orbit_control_def(void);
KISH_API kish_listener kish_attach_control(kish_engine* engine, kish_node camera, kish_scene scene,
                                           const kish_orbit_control_def* def);

// Dragging looks around; WASD and the arrow keys move; Space or Page Up rises, and Shift or Page Down sinks.
KISH_API kish_free_control_def kish_default_free_control_def(void);
KISH_API kish_listener kish_attach_free_control(kish_engine* engine, kish_node camera, kish_scene scene,
                                                const kish_free_control_def* def);
