// The default loader, which has every feature.
#include "load/gltf/gltf.h"

#include <kish/inspect.h>
#include <kish/splats.h>

// The accessor reader takes any component type, so there is nothing to add.
const kish_gltf_feature* kish_gltf_mesh_quantization(void) {
    static const kish_gltf_feature FEATURE = {.extension = "KHR_mesh_quantization"};
    return &FEATURE;
}

static const kish_gltf_feature* (*const ALL[])(void) = {
    kish_gltf_animation_pointer,
    kish_gltf_animations,
    kish_gltf_cameras,
    kish_gltf_draco_mesh_compression,
    kish_gltf_ext_meshopt_compression,
    kish_gltf_extras,
    kish_gltf_gaussian_splatting,
    kish_gltf_infos,
    kish_gltf_khr_meshopt_compression,
    kish_gltf_lights_image_based,
    kish_gltf_lights_punctual,
    kish_gltf_materials_anisotropy,
    kish_gltf_materials_clearcoat,
    kish_gltf_materials_diffuse_transmission,
    kish_gltf_materials_dispersion,
    kish_gltf_materials_emissive_strength,
    kish_gltf_materials_ior,
    kish_gltf_materials_iridescence,
    kish_gltf_materials_sheen,
    kish_gltf_materials_specular,
    kish_gltf_materials_specular_glossiness,
    kish_gltf_materials_transmission,
    kish_gltf_materials_unlit,
    kish_gltf_materials_variants,
    kish_gltf_materials_volume,
    kish_gltf_mesh_gpu_instancing,
    kish_gltf_mesh_quantization,
    kish_gltf_morph_targets,
    kish_gltf_node_visibility,
    kish_gltf_skins,
    kish_gltf_texture_basisu,
    kish_gltf_texture_transform,
    kish_gltf_texture_webp,
    kish_gltf_uv_sets,
    kish_gltf_xmp_json_ld,
};

typedef struct FeatureList {
    const kish_gltf_feature* items[KISH_COUNT(ALL) + 1];
} FeatureList;

_Static_assert(KISH_COUNT(ALL) + SPARE_GLTF_FEATURES <= MAX_GLTF_FEATURES, "other loaders add to these");

void kish_gltf_list_default_features(const kish_gltf_feature** features) {
    for (size_t i = 0; i < KISH_COUNT(ALL); i++) features[i] = ALL[i]();
}

static FeatureList list_all(void) {
    FeatureList list = {0};
    kish_gltf_list_default_features(list.items);
    return list;
}

kish_asset kish_start_loading_gltf(kish_engine* engine, const char* path, const kish_load_options* options) {
    FeatureList all = list_all();
    return kish_start_loading_gltf_with(engine, path, options, all.items);
}

kish_asset kish_load_gltf(kish_engine* engine, const char* path, const kish_load_options* options) {
    FeatureList all = list_all();
    return kish_load_gltf_with(engine, path, options, all.items);
}
