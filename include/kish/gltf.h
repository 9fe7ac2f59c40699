// glTF 2.0 models, as .gltf or .glb. The glTF point (x, y, z) becomes the world point (-x, y, z).
#pragma once

#include "load.h"

// These read all that Kish knows of glTF.
KISH_API kish_asset kish_start_loading_gltf(kish_engine* engine, const char* path, const kish_load_options* options);
KISH_API kish_asset kish_load_gltf(kish_engine* engine, const char* path, const kish_load_options* options);

// An optional part of the loader. A program holds the code of only those that it names.
typedef struct kish_gltf_feature kish_gltf_feature;

KISH_API const kish_gltf_feature* kish_gltf_animations(void);
KISH_API const kish_gltf_feature* kish_gltf_skins(void);
KISH_API const kish_gltf_feature* kish_gltf_morph_targets(void);
KISH_API const kish_gltf_feature* kish_gltf_mesh_quantization(void);
KISH_API const kish_gltf_feature* kish_gltf_draco_mesh_compression(void);
KISH_API const kish_gltf_feature* kish_gltf_ext_meshopt_compression(void);
KISH_API const kish_gltf_feature* kish_gltf_khr_meshopt_compression(void);

// These read meshes, materials and nodes, and the `features`: NULL, or a list in any order that ends in NULL.
// The rest of the file is passed over, unless it is a required extension.
KISH_API kish_asset kish_start_loading_gltf_with(kish_engine* engine, const char* path,
                                                 const kish_load_options* options,
                                                 const kish_gltf_feature* const* features);
KISH_API kish_asset kish_load_gltf_with(kish_engine* engine, const char* path, const kish_load_options* options,
                                        const kish_gltf_feature* const* features);

// The node to add to a scene, move or clone. It exists from the start, and gets its children when the load succeeds.
KISH_API kish_node kish_get_asset_root(kish_engine* engine, kish_asset asset);
// Destroys the root and all below it. Clones live on, with the geometry, materials and textures that they use.
KISH_API kish_result kish_destroy_asset(kish_engine* engine, kish_asset asset);
