// KHR_materials_pbrSpecularGlossiness, which replaces the metallic-roughness part.
#include "load/gltf/materials/fields.h"

static const GltfField FIELDS[] = {
    {"diffuseFactor", PBR_BASE, 4, offsetof(kish_pbr_def, base_color)},
    {"diffuseTexture", PBR_BASE, FIELD_SRGB_MAP, offsetof(kish_pbr_def, base_color_map)},
    {"specularFactor", PBR_SPECULAR_GLOSSINESS, 3, offsetof(kish_specular_glossiness_def, specular)},
    {"glossinessFactor", PBR_SPECULAR_GLOSSINESS, 1, offsetof(kish_specular_glossiness_def, glossiness)},
    {"specularGlossinessTexture", PBR_SPECULAR_GLOSSINESS, FIELD_SRGB_MAP, offsetof(kish_specular_glossiness_def, map)},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_pbr_def base = kish_get_pbr_material(gltf->load.engine, material);
    base.base_color = (kish_color4){1, 1, 1, 1};
    base.base_color_map = base.metallic_roughness_map = (kish_map){0};
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_BASE, &base);
    kish_specular_glossiness_def def = kish_default_specular_glossiness_def();
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_SPECULAR_GLOSSINESS, &def);
    if (gltf->load.result) return KISH_OK;
    KISH_TRY(kish_set_pbr_material(gltf->load.engine, material, &base));
    return kish_set_pbr_specular_glossiness(gltf->load.engine, material, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_specular_glossiness, "pbrSpecularGlossiness", GLTF_MATERIALS_MADE, FIELDS)
