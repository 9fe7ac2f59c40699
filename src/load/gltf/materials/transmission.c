// KHR_materials_transmission.
#include "load/gltf/materials/fields.h"

static const GltfField FIELDS[] = {
    {"transmissionFactor", PBR_TRANSMISSION, 1, offsetof(kish_transmission_def, intensity)},
    {"transmissionTexture", PBR_TRANSMISSION, FIELD_LINEAR_MAP, offsetof(kish_transmission_def, intensity_map)},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_transmission_def def = kish_default_transmission_def();
    def.intensity = 0;
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_TRANSMISSION, &def);
    if (gltf->load.result || !kish_gltf_may_show(gltf, def.intensity)) return KISH_OK;
    return kish_set_pbr_transmission(gltf->load.engine, material, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_transmission, "transmission", GLTF_MATERIALS_MADE, FIELDS)
