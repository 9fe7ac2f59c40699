// KHR_materials_ior.
#include "load/gltf/materials/fields.h"

// An ior of 0 stands for infinity.
kish_result kish_gltf_set_ior(kish_engine* engine, kish_material material, float ior) {
    if (ior < 0) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the ior is negative");
    GltfDef def;
    if (kish_gltf_get_def(engine, material, PBR_TRANSMISSION, &def)) {
        def.transmission.ior = ior == 0 ? 1e6F : KISH_MAX(ior, 1);
        KISH_TRY(kish_gltf_set_def(engine, material, PBR_TRANSMISSION, &def));
    }
    if (!kish_gltf_get_def(engine, material, PBR_BASE, &def)) return KISH_OK;
    float amplitude = (ior - 1) / (ior + 1);
    def.base.reflectance = amplitude * amplitude;
    return kish_gltf_set_def(engine, material, PBR_BASE, &def);
}

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    float ior = kish_read_float(&gltf->load, json, "ior", GLTF_DEFAULT_IOR);
    return gltf->load.result ? KISH_OK : kish_gltf_set_ior(gltf->load.engine, material, ior);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_ior, "ior", GLTF_LAYERS_MADE, NULL)
