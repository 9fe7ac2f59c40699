// Scenes: what is drawn to a surface, and through which camera.
#pragma once

#include "error.h"
#include "math.h"

typedef enum kish_tone_mapping {
    KISH_TONE_MAPPING_NONE,
    KISH_TONE_MAPPING_STANDARD,
    KISH_TONE_MAPPING_ACES,
    KISH_TONE_MAPPING_NEUTRAL, // Khronos PBR Neutral
} kish_tone_mapping;

typedef struct kish_image_processing_def {
    kish_cookie cookie;
    kish_tone_mapping tone_mapping; // default none
    float exposure;                 // a factor on linear light; default 1
    float contrast;                 // default 1
} kish_image_processing_def;

// The share of a surface's own colour that is left at distance d from the camera.
typedef enum kish_fog_mode {
    KISH_FOG_EXP,    // exp(-density d)
    KISH_FOG_EXP2,   // exp(-(density d)^2)
    KISH_FOG_LINEAR, // from 1 at `start` to 0 at `end`
} kish_fog_mode;

typedef struct kish_fog_def {
    kish_cookie cookie;
    kish_fog_mode mode; // default exponential
    kish_color3 color;  // sRGB, like the clear colour; default (0.2, 0.2, 0.3)
    float density;      // for each world unit; default 0.1
    float start, end;   // world units; default 0 and 1000
} kish_fog_def;

// `delta_seconds` is the time since the last frame, or the scene's fixed delta.
typedef void (*kish_frame_fn)(kish_engine* engine, float delta_seconds, void* user);

// A scene that is drawn to `surface` each frame. With a null one, only render tasks draw it.
KISH_API kish_scene kish_create_scene(kish_engine* engine, kish_surface surface);
// Ends the scene and its listeners. Its nodes are removed, not destroyed.
KISH_API kish_result kish_destroy_scene(kish_engine* engine, kish_scene scene);
// A surface shows the scene that was last given to it. A null surface pauses the scene and its listeners.
KISH_API kish_result kish_set_scene_surface(kish_engine* engine, kish_scene scene, kish_surface surface);
// Null, with no error, while it is paused.
KISH_API kish_surface kish_get_scene_surface(kish_engine* engine, kish_scene scene);

// Adds a node with all below it, taking them out of any other scene. Nodes attached to them later follow.
KISH_API kish_result kish_add_to_scene(kish_engine* engine, kish_scene scene, kish_node node);
// Takes a node and all below it out. They keep their parents and can be added again.
KISH_API kish_result kish_remove_from_scene(kish_engine* engine, kish_scene scene, kish_node node);

// The camera need not be in the scene. Without one, only the clear colour is drawn.
KISH_API kish_result kish_set_camera(kish_engine* engine, kish_scene scene, kish_node camera);
KISH_API kish_node kish_get_camera(kish_engine* engine, kish_scene scene);

// In sRGB, as it appears in the picture; default (0.2, 0.2, 0.3, 1).
KISH_API kish_result kish_set_clear_color(kish_engine* engine, kish_scene scene, kish_color4 color);
// The world-space box around the scene's visible meshes.
KISH_API kish_bounds kish_get_scene_bounds(kish_engine* engine, kish_scene scene);

// Exposure, tone mapping and contrast apply in that order, to all but the clear colour.
KISH_API kish_image_processing_def kish_default_image_processing_def(void);
KISH_API kish_result kish_set_image_processing(kish_engine* engine, kish_scene scene,
                                               const kish_image_processing_def* def);

KISH_API kish_fog_def kish_default_fog_def(void);
// NULL takes the fog away.
KISH_API kish_result kish_set_fog(kish_engine* engine, kish_scene scene, const kish_fog_def* def);

// Calls `callback` before each frame of the scene, in the order of these calls. It may change anything.
KISH_API kish_listener kish_on_before_render(kish_engine* engine, kish_scene scene, kish_frame_fn callback, void* user);
// Ends any kind of listener, even from inside its own callback.
KISH_API kish_result kish_destroy_listener(kish_engine* engine, kish_listener listener);
// Makes each frame of the scene last this long, whatever the clock says; default 0, real time.
KISH_API kish_result kish_set_fixed_delta(kish_engine* engine, kish_scene scene, float seconds);
