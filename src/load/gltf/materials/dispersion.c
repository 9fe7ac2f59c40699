// KHR_materials_dispersion, which means nothing without transmission.
#include "load/gltf/materials/fields.h"

static const GltfField FIELDS[] = {
    {"dispersion", PBR_TRANSMISSION, 1, offsetof(kish_transmission_def, dispersion)},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    GltfDef def;
    if (!kish_gltf_get_def(gltf->load.engine, material, PBR_TRANSMISSION, &def)) return KISH_OK;
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_TRANSMISSION, &def);
    return gltf->load.result ? KISH_OK : kish_gltf_set_def(gltf->load.engine, material, PBR_TRANSMISSION, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_dispersion, "dispersion", GLTF_LAYERS_MADE, FIELDS)
