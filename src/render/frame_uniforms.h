// Bind group 0: the camera, the lights, the engine's storage buffers and whatever the scene's features add.
#pragma once

#include "render/lighting.h"
#include "render/pass_def.h"

// How quickly glTF's falloff rises with the cosine, from a spot's edge inwards.
float kish_cone_scale(float angle, float inner_angle);

// Fills a scene's recipe that has been begun, and uploads this frame's values into `uniforms`, which starts zeroed.
kish_result kish_describe_scene(Recipe* recipe, const PassDef* def, const Lighting* lighting, Mirror* uniforms);
