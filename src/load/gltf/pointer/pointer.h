// KHR_animation_pointer: channels that name their property by a JSON pointer.
#pragma once

#include "load/gltf/animations.h"

// A pointer while it is being read.
typedef struct Pointer {
    Gltf* gltf;
    const GltfChannel* channel;
    const Json* json;
    const char* rest; // empty, or from a slash on
    // Is given each property of a material, light or camera that it names.
    void (*take)(const struct Pointer* pointer, kish_node node, uint32_t width, kish_custom_property property);
} Pointer;

// As a file opens: layers of no weight are then kept, in case a pointer raises it.
void kish_gltf_expect_pointers(Gltf* gltf);
// From its start. One with no channel or JSON must not name a node, nor an index that is out of range.
void kish_gltf_follow_pointer(Pointer* pointer);

// Moves past `steps`, one or more names with slashes between them, if the pointer goes on with them.
bool kish_gltf_take_steps(Pointer* pointer, const char* steps);
// Whether that is all that is left.
bool kish_gltf_ends_with(const Pointer* pointer, const char* steps);

// For a pointer that has come as far as the material of that index.
void kish_gltf_point_at_material(Pointer* pointer, const Json* material);
