// KHR_materials_diffuse_transmission.
#include "load/gltf/materials/fields.h"

static const GltfField FIELDS[] = {
    {"diffuseTransmissionFactor", PBR_TRANSLUCENCY, 1, offsetof(kish_translucency_def, intensity)},
    {"diffuseTransmissionColorFactor", PBR_TRANSLUCENCY, 3, offsetof(kish_translucency_def, color)},
    {"diffuseTransmissionTexture", PBR_TRANSLUCENCY, FIELD_LINEAR_MAP, offsetof(kish_translucency_def, intensity_map)},
    {"diffuseTransmissionColorTexture", PBR_TRANSLUCENCY, FIELD_SRGB_MAP, offsetof(kish_translucency_def, color_map)},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_translucency_def def = kish_default_translucency_def();
    def.intensity = 0;
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_TRANSLUCENCY, &def);
    if (gltf->load.result || !kish_gltf_may_show(gltf, def.intensity)) return KISH_OK;
    return kish_set_pbr_translucency(gltf->load.engine, material, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_diffuse_transmission, "diffuse_transmission", GLTF_MATERIALS_MADE, FIELDS)
