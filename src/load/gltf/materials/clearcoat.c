// KHR_materials_clearcoat.
#include "load/gltf/materials/fields.h"

static const GltfField FIELDS[] = {
    {"clearcoatFactor", PBR_CLEARCOAT, 1, offsetof(kish_clearcoat_def, intensity)},
    {"clearcoatRoughnessFactor", PBR_CLEARCOAT, 1, offsetof(kish_clearcoat_def, roughness)},
    {"clearcoatTexture", PBR_CLEARCOAT, FIELD_LINEAR_MAP, offsetof(kish_clearcoat_def, intensity_map)},
    {"clearcoatRoughnessTexture", PBR_CLEARCOAT, FIELD_LINEAR_MAP, offsetof(kish_clearcoat_def, roughness_map)},
    {"clearcoatNormalTexture", PBR_CLEARCOAT, FIELD_LINEAR_MAP, offsetof(kish_clearcoat_def, normal_map)},
    {"scale", PBR_CLEARCOAT, 1, offsetof(kish_clearcoat_def, normal_scale), "clearcoatNormalTexture"},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_clearcoat_def def = kish_default_clearcoat_def();
    def.intensity = 0;
    def.remap_reflectance = false;
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_CLEARCOAT, &def);
    if (gltf->load.result) return KISH_OK;
    return kish_set_pbr_clearcoat(gltf->load.engine, material, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_clearcoat, "clearcoat", GLTF_MATERIALS_MADE, FIELDS)
