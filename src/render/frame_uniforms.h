// Bind group 0: the camera, the lights, the engine's storage buffers and whatever the scene's features add.
#pragma once

#include "render/lighting.h"

typedef struct View {
    kish_mat4 view_projection;
    kish_vec3 eye;
} View;

// How quickly glTF's falloff rises with the cosine, from a spot's edge inwards.
float kish_cone_scale(float angle, float inner_angle);

// Writes the scene's recipe, and uploads this frame's values into `uniforms`, which starts zeroed.
kish_result kish_describe_scene(kish_engine* engine, const Scene* scene, const Lighting* lighting, const View* view,
                                const Wgsl* output, Mirror* uniforms, Recipe* recipe);
