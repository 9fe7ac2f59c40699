// KHR_materials_volume: the inside of a material that lets light through, clearly or diffusely.
#include "load/gltf/materials/fields.h"

#include <float.h>

static const GltfField FIELDS[] = {
    {"thicknessFactor", PBR_TRANSMISSION, 1, offsetof(kish_transmission_def, thickness)},
    {"thicknessTexture", PBR_TRANSMISSION, FIELD_LINEAR_MAP, offsetof(kish_transmission_def, thickness_map)},
    {"attenuationColor", PBR_TRANSMISSION, 3, offsetof(kish_transmission_def, attenuation_color)},
    {"attenuationDistance", PBR_TRANSMISSION, 1, offsetof(kish_transmission_def, attenuation_distance)},
    {0},
};

static kish_result read_extension(Gltf* gltf, const Json* json, kish_material material) {
    kish_engine* engine = gltf->load.engine;
    GltfDef def;
    bool clear = kish_gltf_get_def(engine, material, PBR_TRANSMISSION, &def);
    if (!clear && !kish_gltf_get_def(engine, material, PBR_TRANSLUCENCY, &def)) return KISH_OK;
    kish_transmission_def volume = clear ? def.transmission : (kish_transmission_def){.attenuation_color = {1, 1, 1}};
    kish_gltf_read_fields(gltf, json, FIELDS, PBR_TRANSMISSION, &volume);
    // Exporters write 0 for "no attenuation" too.
    float distance = kish_read_float(&gltf->load, json, "attenuationDistance", 0);
    volume.attenuation_distance = distance = distance == 0 ? FLT_MAX : distance;
    if (gltf->load.result) return KISH_OK;

    if (clear) {
        def.transmission = volume;
    } else {
        kish_color3 color = volume.attenuation_color;
        def.translucency.max_thickness = volume.thickness;
        def.translucency.thickness_map = volume.thickness_map;
        def.translucency.diffusion_distance = (kish_color3){color.r * distance, color.g * distance, color.b * distance};
    }
    return kish_gltf_set_def(engine, material, clear ? PBR_TRANSMISSION : PBR_TRANSLUCENCY, &def);
}

GLTF_MATERIAL_FEATURE(kish_gltf_materials_volume, "volume", GLTF_LAYERS_MADE, FIELDS)
