// KHR_materials_emissive_strength.
#include "load/gltf/materials/fields.h"

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_pbr_def def = kish_get_pbr_material(gltf->load.engine, material);
    float strength = kish_read_float(&gltf->load, json, "emissiveStrength", 1);
    def.emissive = (kish_color3){def.emissive.r * strength, def.emissive.g * strength, def.emissive.b * strength};
    return gltf->load.result ? KISH_OK : kish_set_pbr_material(gltf->load.engine, material, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_emissive_strength, "emissive_strength", GLTF_MATERIALS_MADE, NULL)
