// KHR_materials_anisotropy.
#include "load/gltf/materials/fields.h"

static const GltfField FIELDS[] = {
    {"anisotropyStrength", PBR_ANISOTROPY, 1, offsetof(kish_anisotropy_def, intensity)},
    {"anisotropyRotation", PBR_ANISOTROPY, 1, offsetof(kish_anisotropy_def, angle)},
    {"anisotropyTexture", PBR_ANISOTROPY, FIELD_LINEAR_MAP, offsetof(kish_anisotropy_def, map)},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_anisotropy_def def = kish_default_anisotropy_def();
    def.intensity = 0;
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_ANISOTROPY, &def);
    if (gltf->load.result) return KISH_OK;
    return kish_set_pbr_anisotropy(gltf->load.engine, material, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_anisotropy, "anisotropy", GLTF_MATERIALS_MADE, FIELDS)
