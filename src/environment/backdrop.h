// What a skybox and a background ground share.
#pragma once

#include "scene/geometry.h"
#include "scene/material.h"

#include <kish/background.h>

// A mesh that is no part of any bounds, with a geometry and a material of its own. If `endless`, it is never culled.
kish_node kish_create_backdrop(kish_engine* engine, const kish_geometry_data* data, bool endless,
                               const MaterialKind* kind, const void* def);
// Null, with the error recorded, if the node is no mesh.
kish_material kish_backdrop_material(kish_engine* engine, kish_node node);
// Ends a describe function, whose fragment has set `rgb` and `opacity` in the slot `backdrop`.
void kish_describe_backdrop(Recipe* recipe, const kish_color3* color, bool dither);
