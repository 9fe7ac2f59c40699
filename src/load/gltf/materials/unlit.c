// KHR_materials_unlit: the base colour alone. The rest of the material is a fallback for other programs.
#include "load/gltf/materials/fields.h"

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    (void)json;
    kish_pbr_def def = kish_get_pbr_material(gltf->load.engine, material);
    def.emissive = (kish_color3){0};
    def.emissive_map = def.metallic_roughness_map = def.normal_map = def.occlusion_map = (kish_map){0};
    KISH_TRY(kish_set_pbr_material(gltf->load.engine, material, &def));
    return kish_set_pbr_unlit(gltf->load.engine, material, true);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_unlit, "unlit", GLTF_MATERIALS_MADE, NULL)
