// What stands behind a model: a skybox, and a ground that fades into it. Both are meshes to add to a scene, which
// take its image processing and count towards no bounds. Wherever a def is taken, NULL means the defaults.
#pragma once

#include "texture.h"

// With neither a cube nor an environment, it shows the scene's environment, with the scene's rotation and intensity.
typedef struct kish_skybox_def {
    kish_cookie cookie;
    kish_cube_texture cube;       // default null
    kish_environment environment; // default null; not both
    kish_color3 color;            // linear, and multiplied in; default white
    float blur;                   // 0 to 1; default 0
    float rotation;               // about Y, in radians, and of the skybox alone; default 0
    bool dither;                  // hides the bands in smooth gradients; default true
} kish_skybox_def;

typedef struct kish_background_ground_def {
    kish_cookie cookie;
    kish_map map;       // colour and alpha; by default none, and the ground then fades out towards its rim
    kish_color3 color;  // linear; the default suits the default clear colour
    float opacity;      // default 0.9
    float shadow_level; // how much of its light is left in full shadow, if it receives; default 0.5
    kish_vec3 center;   // the ground fades as the camera sinks to this point's level; default the origin
    bool dither;        // default true
} kish_background_ground_def;

// It lies infinitely far away, so its transform has no effect and no far plane cuts it.
KISH_API kish_skybox_def kish_default_skybox_def(void);
KISH_API kish_node kish_create_skybox(kish_engine* engine, const kish_skybox_def* def);
KISH_API kish_result kish_set_skybox(kish_engine* engine, kish_node skybox, const kish_skybox_def* def);
KISH_API kish_skybox_def kish_get_skybox(kish_engine* engine, kish_node skybox);

// A square of side 1 that faces up. Scale and move it, or let the last call here do so.
KISH_API kish_background_ground_def kish_default_background_ground_def(void);
KISH_API kish_node kish_create_background_ground(kish_engine* engine, const kish_background_ground_def* def);
KISH_API kish_result kish_set_background_ground(kish_engine* engine, kish_node ground,
                                                const kish_background_ground_def* def);
KISH_API kish_background_ground_def kish_get_background_ground(kish_engine* engine, kish_node ground);
// Puts it just under `bounds`, 16.5 wide, or 2.2 times their diagonal if that is over 15, as Babylon.js does.
KISH_API kish_result kish_place_background_ground(kish_engine* engine, kish_node ground, kish_bounds bounds);
