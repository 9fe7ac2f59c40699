// KHR_materials_sheen.
#include "load/gltf/materials/fields.h"

static const GltfField FIELDS[] = {
    {"sheenColorFactor", PBR_SHEEN, 3, offsetof(kish_sheen_def, color)},
    {"sheenRoughnessFactor", PBR_SHEEN, 1, offsetof(kish_sheen_def, roughness)},
    {"sheenColorTexture", PBR_SHEEN, FIELD_SRGB_MAP, offsetof(kish_sheen_def, color_map)},
    {"sheenRoughnessTexture", PBR_SHEEN, FIELD_LINEAR_MAP, offsetof(kish_sheen_def, roughness_map)},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_sheen_def def = kish_default_sheen_def();
    def.color = (kish_color3){0};
    def.roughness = 0;
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_SHEEN, &def);
    if (gltf->load.result) return KISH_OK;
    return kish_set_pbr_sheen(gltf->load.engine, material, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_sheen, "sheen", GLTF_MATERIALS_MADE, FIELDS)
