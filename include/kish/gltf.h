// glTF 2.0 models, as .gltf or .glb. The glTF point (x, y, z) becomes the world point (-x, y, z).
#pragma once

#include "gltf_data.h"
#include "load.h"

// These read all that Kish knows of glTF.
KISH_API kish_asset kish_start_loading_gltf(kish_engine* engine, const char* path, const kish_load_options* options);
KISH_API kish_asset kish_load_gltf(kish_engine* engine, const char* path, const kish_load_options* options);

// An optional part of the loader. A program holds the code of only those that it names.
typedef struct kish_gltf_feature kish_gltf_feature;

// Parts of glTF's core.
KISH_API const kish_gltf_feature* kish_gltf_animations(void);
KISH_API const kish_gltf_feature* kish_gltf_skins(void);
KISH_API const kish_gltf_feature* kish_gltf_morph_targets(void);
KISH_API const kish_gltf_feature* kish_gltf_cameras(void);
KISH_API const kish_gltf_feature* kish_gltf_extras(void);

// Each is the extension of that name. Pointers need kish_gltf_animations() too, and the features that they point at.
KISH_API const kish_gltf_feature* kish_gltf_animation_pointer(void);
KISH_API const kish_gltf_feature* kish_gltf_lights_image_based(void);
KISH_API const kish_gltf_feature* kish_gltf_lights_punctual(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_anisotropy(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_clearcoat(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_diffuse_transmission(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_dispersion(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_emissive_strength(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_ior(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_iridescence(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_sheen(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_specular(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_specular_glossiness(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_transmission(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_unlit(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_variants(void);
KISH_API const kish_gltf_feature* kish_gltf_materials_volume(void);
KISH_API const kish_gltf_feature* kish_gltf_mesh_gpu_instancing(void);
KISH_API const kish_gltf_feature* kish_gltf_node_visibility(void);
KISH_API const kish_gltf_feature* kish_gltf_texture_basisu(void);
KISH_API const kish_gltf_feature* kish_gltf_texture_transform(void);
KISH_API const kish_gltf_feature* kish_gltf_texture_webp(void);
KISH_API const kish_gltf_feature* kish_gltf_xmp_json_ld(void);
KISH_API const kish_gltf_feature* kish_gltf_mesh_quantization(void);
// Maps with a texCoord above 3. List it after kish_gltf_texture_transform, which may change that.
KISH_API const kish_gltf_feature* kish_gltf_uv_sets(void);
// Each is the extension of that name. Its decoder runs in the background.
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

// The rest take a model's root, or a clone of it.

// Its cameras, depth first, for kish_set_camera(). Null, with no error, past the last.
KISH_API kish_node kish_find_camera(kish_engine* engine, kish_node root, uint32_t index);

// The names of its material variants. NULL, with no error, past the last. They live as long as the model.
KISH_API const char* kish_get_variant_name(kish_engine* engine, kish_node root, uint32_t index);
// Gives the meshes at and below any of its nodes their materials for a variant, or for NULL those that they began with.
KISH_API kish_result kish_select_variant(kish_engine* engine, kish_node root, const char* name);

// Whether it came with image-based light. The second gives a scene that environment, rotation and intensity.
KISH_API bool kish_has_gltf_environment(kish_engine* engine, kish_node root);
KISH_API kish_result kish_use_gltf_environment(kish_engine* engine, kish_scene scene, kish_node root);
