// Scenes in Babylon.js's own format, .babylon. gltf.h has the calls on an asset and its root, which serve here too.
#pragma once

#include "gltf.h"

// The two forms of load.h. docs/babylon.md says what is read.
KISH_API kish_asset kish_start_loading_babylon(kish_engine* engine, const char* path, const kish_load_options* options);
KISH_API kish_asset kish_load_babylon(kish_engine* engine, const char* path, const kish_load_options* options);

// What the file says of its scene as a whole.
typedef struct kish_babylon_info {
    bool found;           // false, with no error, for a root that came from no such file
    kish_node camera;     // the active one; null if it has none
    uint32_t light_count; // Standard materials get no light from an environment
} kish_babylon_info;

// Both take a loaded model's root, or a clone of it.
KISH_API kish_babylon_info kish_get_babylon_info(kish_engine* engine, kish_node root);
// Gives a scene the file's clear colour and fog, and its active camera if it has one.
KISH_API kish_result kish_use_babylon_scene(kish_engine* engine, kish_scene scene, kish_node root);
