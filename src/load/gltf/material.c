#include "load/gltf/gltf.h"

#include <kish/pbr.h>

// Gives the textureInfo, for the members that only some have.
static const Json* read_map(Gltf* gltf, const Json* object, const char* key, kish_color_space color_space,
                            kish_map* map) {
    const Json* info = kish_read_value(&gltf->load, object, key, JSON_OBJECT);
    kish_gltf_read_map(gltf, info, color_space, map);
    return info;
}

static kish_pbr_def read_material(Gltf* gltf, const Json* json) {
    Load* load = &gltf->load;
    kish_pbr_def def = kish_default_pbr_def();
    def.specular_antialiasing = true;

    const Json* pbr = kish_read_value(load, json, "pbrMetallicRoughness", JSON_OBJECT);
    kish_read_floats(load, pbr, "baseColorFactor", &def.base_color.r, 4);
    def.metallic = kish_read_float(load, pbr, "metallicFactor", 1);
    def.roughness = kish_read_float(load, pbr, "roughnessFactor", 1);
    read_map(gltf, pbr, "baseColorTexture", KISH_COLOR_SPACE_SRGB, &def.base_color_map);
    read_map(gltf, pbr, "metallicRoughnessTexture", KISH_COLOR_SPACE_LINEAR, &def.metallic_roughness_map);

    const Json* normal = read_map(gltf, json, "normalTexture", KISH_COLOR_SPACE_LINEAR, &def.normal_map);
    def.normal_scale = kish_read_float(load, normal, "scale", 1);
    const Json* occlusion = read_map(gltf, json, "occlusionTexture", KISH_COLOR_SPACE_LINEAR, &def.occlusion_map);
    def.occlusion_strength = kish_read_float(load, occlusion, "strength", 1);
    read_map(gltf, json, "emissiveTexture", KISH_COLOR_SPACE_SRGB, &def.emissive_map);
    kish_read_floats(load, json, "emissiveFactor", &def.emissive.r, 3);

    def.alpha_mode =
        (kish_alpha_mode)kish_read_choice(load, json, "alphaMode", "OPAQUE\0MASK\0BLEND\0", KISH_ALPHA_OPAQUE);
    def.alpha_cutoff = kish_read_float(load, json, "alphaCutoff", def.alpha_cutoff);
    def.double_sided = kish_read_bool(load, json, "doubleSided");
    return def;
}

kish_material kish_gltf_get_material(Gltf* gltf, const Json* json) {
    kish_material* material = &gltf->materials[json ? kish_index_of(json) : kish_count_of(gltf->lists[GLTF_MATERIALS])];
    if (material->id) return *material;
    kish_pbr_def def = read_material(gltf, json);
    if (!gltf->load.result) *material = kish_create_pbr_material(gltf->load.engine, &def);
    kish_gltf_made(gltf, material->id);
    return *material;
}

// Extensions, such as that for variants, refer to a material by the same key as a primitive does.
// NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth
static void mark_used(Gltf* gltf, const Json* json) {
    if (!json || (json->type != JSON_ARRAY && json->type != JSON_OBJECT)) return;
    const Json* index = kish_peek_member(json, "material");
    if (index && index->type == JSON_NUMBER && index->number >= 0 &&
        index->number < kish_count_of(gltf->lists[GLTF_MATERIALS])) {
        gltf->used_materials[(uint32_t)index->number] = true;
    }
    for (uint32_t i = 0; i < json->count; i++) mark_used(gltf, &json->items[i]);
}

void kish_gltf_read_materials(Gltf* gltf) {
    const Json* materials = gltf->lists[GLTF_MATERIALS];
    gltf->used_materials = kish_keep_for(&gltf->load, kish_count_of(materials), sizeof(bool));
    if (gltf->used_materials) mark_used(gltf, gltf->lists[GLTF_MESHES]);
    for (uint32_t i = 0; i < kish_count_of(materials) && !gltf->load.result; i++) {
        kish_gltf_get_material(gltf, &materials->items[i]);
    }
}
