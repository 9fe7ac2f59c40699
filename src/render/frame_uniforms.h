// Bind group 0: the camera, the lights, the engine's storage buffers and whatever the scene's features add.
#pragma once

#include "render/lighting.h"

typedef struct View {
    kish_mat4 view_projection;
    kish_vec3 eye;
} View;

// Writes the scene's recipe, and uploads this frame's values into `uniforms`, which starts zeroed.
kish_result kish_describe_scene(kish_engine* engine, const Scene* scene, const Lighting* lighting, const View* view,
                                Mirror* uniforms, Recipe* recipe);
