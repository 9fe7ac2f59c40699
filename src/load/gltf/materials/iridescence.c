// KHR_materials_iridescence.
#include "load/gltf/materials/fields.h"

static const GltfField FIELDS[] = {
    {"iridescenceFactor", PBR_IRIDESCENCE, 1, offsetof(kish_iridescence_def, intensity)},
    {"iridescenceIor", PBR_IRIDESCENCE, 1, offsetof(kish_iridescence_def, ior)},
    {"iridescenceThicknessMinimum", PBR_IRIDESCENCE, 1, offsetof(kish_iridescence_def, min_thickness)},
    {"iridescenceThicknessMaximum", PBR_IRIDESCENCE, 1, offsetof(kish_iridescence_def, max_thickness)},
    {"iridescenceTexture", PBR_IRIDESCENCE, FIELD_LINEAR_MAP, offsetof(kish_iridescence_def, intensity_map)},
    {"iridescenceThicknessTexture", PBR_IRIDESCENCE, FIELD_LINEAR_MAP, offsetof(kish_iridescence_def, thickness_map)},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_iridescence_def def = kish_default_iridescence_def();
    def.intensity = 0;
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_IRIDESCENCE, &def);
    if (gltf->load.result || !kish_gltf_may_show(gltf, def.intensity)) return KISH_OK;
    return kish_set_pbr_iridescence(gltf->load.engine, material, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_iridescence, "iridescence", GLTF_MATERIALS_MADE, FIELDS)
