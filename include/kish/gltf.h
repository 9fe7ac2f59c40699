// glTF 2.0 models, as .gltf or .glb. The glTF point (x, y, z) becomes the world point (-x, y, z).
#pragma once

#include "load.h"

KISH_API kish_asset kish_start_loading_gltf(kish_engine* engine, const char* path, const kish_load_options* options);
KISH_API kish_asset kish_load_gltf(kish_engine* engine, const char* path, const kish_load_options* options);

// The node to add to a scene, move or clone. It exists from the start, and gets its children when the load succeeds.
KISH_API kish_node kish_get_asset_root(kish_engine* engine, kish_asset asset);
// Destroys the root and all below it. Clones live on, with the geometry, materials and textures that they use.
KISH_API kish_result kish_destroy_asset(kish_engine* engine, kish_asset asset);
