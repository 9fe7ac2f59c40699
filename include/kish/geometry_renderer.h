// The geometry renderer: a task that draws what a scene's surfaces are, rather than how they look.
#pragma once

#include "frame_graph.h"

// Where there is no mesh, each is 0 except the normalised depth, which is 1. Otherwise alpha is 1 unless it is named.
typedef enum kish_channel {
    KISH_CHANNEL_VIEW_DEPTH,       // along the camera's Z, in world units; negative in a right-handed build
    KISH_CHANNEL_NORMALIZED_DEPTH, // that, from 0 at the near plane to 1 at the far one
    KISH_CHANNEL_SCREEN_DEPTH,     // as the depth buffer has it: 1 at the near plane and 0 at the far one
    KISH_CHANNEL_VIEW_NORMAL,      // from -1 to 1, with normal maps, on the side that faces the camera
    KISH_CHANNEL_WORLD_NORMAL,     // likewise, but halved and moved to lie from 0 to 1, as in Babylon.js
    KISH_CHANNEL_WORLD_POSITION,
    KISH_CHANNEL_LOCAL_POSITION,
    KISH_CHANNEL_ALBEDO,       // linear for PBR, and as displayed for other materials
    KISH_CHANNEL_REFLECTIVITY, // linear, with the glossiness as alpha
    KISH_CHANNEL_IRRADIANCE,   // the diffuse part of a PBR surface's light
    KISH_CHANNEL_VELOCITY,     // where the point was in the frame before, less where it is, in pictures, with Y up
    KISH_CHANNEL_MESH_ID,      // a whole number, for kish_get_mesh_by_id(); it needs a 32-bit format
    KISH_CHANNEL_COLOR,        // the ordinary picture, but with nothing blended
} kish_channel;

typedef struct kish_channel_output {
    kish_channel channel;
    kish_texture target; // null if the entry is unused
} kish_channel_output;

typedef struct kish_geometry_task_def {
    kish_cookie cookie;
    const char* name; // for errors and timings; default "geometry"
    kish_scene scene;
    kish_node camera;                // default none, the scene's
    kish_channel_output channels[8]; // their targets are alike in size and in being multisampled
    float min_opacity;               // a blended surface counts where it is more opaque than this; default 0.4
} kish_geometry_task_def;

// A target that suits the channel, is not multisampled, and follows the surface's size.
KISH_API kish_target_def kish_channel_target_def(kish_channel channel, kish_surface surface);

// Skyboxes and background grounds are left out. kish_add_to_task() narrows it further.
KISH_API kish_geometry_task_def kish_default_geometry_task_def(void);
KISH_API kish_task kish_create_geometry_task(kish_engine* engine, const kish_geometry_task_def* def);
KISH_API kish_result kish_set_geometry_task(kish_engine* engine, kish_task task, const kish_geometry_task_def* def);

// An id stays a mesh's own for as long as it lives. 0 and null stand for no mesh.
KISH_API uint32_t kish_get_mesh_id(kish_engine* engine, kish_node mesh);
KISH_API kish_node kish_get_mesh_by_id(kish_engine* engine, uint32_t id);
