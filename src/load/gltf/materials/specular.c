// KHR_materials_specular.
#include "load/gltf/materials/fields.h"

static const GltfField FIELDS[] = {
    {"specularFactor", PBR_SPECULAR, 1, offsetof(kish_specular_def, weight)},
    {"specularColorFactor", PBR_SPECULAR, 3, offsetof(kish_specular_def, color)},
    {"specularTexture", PBR_SPECULAR, FIELD_LINEAR_MAP, offsetof(kish_specular_def, weight_map)},
    {"specularColorTexture", PBR_SPECULAR, FIELD_SRGB_MAP, offsetof(kish_specular_def, color_map)},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_specular_def def = kish_default_specular_def();
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_SPECULAR, &def);
    if (gltf->load.result) return KISH_OK;
    return kish_set_pbr_specular(gltf->load.engine, material, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_specular, "specular", GLTF_MATERIALS_MADE, FIELDS)
