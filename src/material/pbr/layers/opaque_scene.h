// The opaque scene: all that is not glass, drawn in linear light into a mipmapped texture before the scene itself.
#pragma once

#include "scene/material.h"

typedef bool (*MaterialTest)(const Material* material);

// From now on, each scene has one for as long as it shows a mesh whose material passes the test.
kish_result kish_provide_opaque_scenes(kish_engine* engine, MaterialTest needs_one);
// Whether a scene's recipe declares opaque_scene_at.
bool kish_has_opaque_scene(const Recipe* scene);
