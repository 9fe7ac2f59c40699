// KHR_animation_pointer: channels that name their property by a JSON pointer.
#pragma once

#include "load/gltf/animations.h"

// A pointer while it is being read.
typedef struct Pointer {
    Gltf* gltf;
    const GltfChannel* channel;
    const Json* json;
    const char* rest; // empty, or from a slash on
} Pointer;

// Moves past `steps`, one or more names with slashes between them, if the pointer goes on with them.
bool kish_gltf_take_steps(Pointer* pointer, const char* steps);
// Whether that is all that is left.
bool kish_gltf_ends_with(const Pointer* pointer, const char* steps);

// For a pointer that has come as far as the material of that index.
void kish_gltf_point_at_material(Pointer* pointer, const Json* material);
