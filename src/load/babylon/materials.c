// Materials and multi-materials. A material is made, and its images are fetched, only once a mesh uses it.
#include "load/babylon/babylon.h"

#include <string.h>

enum { MODE_UNSET = -1, MODE_OPAQUE, MODE_TEST, MODE_BLEND }; // "transparencyMode"

// What is being read.
typedef struct Reader {
    Babylon* babylon;
    Load* load;
    const Json* json;
} Reader;

static const Json* texture_of(const Reader* reader, const char* key) {
    return kish_read_value(reader->load, reader->json, key, JSON_OBJECT);
}

static bool flag(const Reader* reader, const char* key) {
    return kish_babylon_flag(reader->load, reader->json, key, false);
}

static float number(const Reader* reader, const char* key, float absent) {
    return kish_babylon_number(reader->load, reader->json, key, absent);
}

static void read_color(const Reader* reader, const char* key, float* rgb) {
    kish_babylon_vector(reader->load, reader->json, key, rgb, 3);
}

// `level` may be NULL.
static kish_map read_map(const Reader* reader, const char* key, kish_color_space color_space, float* level) {
    const Json* json = texture_of(reader, key);
    if (level) *level = kish_babylon_number(reader->load, json, "level", 1);
    return kish_babylon_read_map(reader->babylon, json, color_space);
}

static bool texture_flag(const Reader* reader, const char* texture, const char* key, bool absent) {
    return kish_babylon_flag(reader->load, texture_of(reader, texture), key, absent);
}

// An image that is not turned over has its green the other way.
static bool inverts_bump_y(const Reader* reader, const char* texture) {
    return flag(reader, "invertNormalMapY") == texture_flag(reader, texture, "invertY", true);
}

static void read_alpha(const Reader* reader, const kish_standard_def* def, kish_standard_maps_def* maps) {
    float mode = number(reader, "transparencyMode", MODE_UNSET);
    maps->alpha_cutoff = number(reader, "alphaCutOff", maps->alpha_cutoff);
    maps->opacity_from_rgb = texture_flag(reader, "opacityTexture", "getAlphaFromRGB", false);
    if (mode == MODE_OPAQUE || !texture_flag(reader, "diffuseTexture", "hasAlpha", false)) return;
    // In Babylon.js what is blended is not also cut out.
    bool blended = def->alpha < 1 || def->vertex_alpha || maps->opacity.texture.id || mode == MODE_BLEND;
    if (mode != MODE_TEST && flag(reader, "useAlphaFromDiffuseTexture")) {
        maps->diffuse_alpha = KISH_ALPHA_BLEND;
    } else if (!blended) {
        maps->diffuse_alpha = KISH_ALPHA_MASK;
    }
}

static kish_result read_maps(const Reader* reader, const kish_standard_def* def, kish_material material) {
    const kish_color_space stored = KISH_COLOR_SPACE_LINEAR;
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse = read_map(reader, "diffuseTexture", stored, &maps.diffuse_level);
    maps.ambient = read_map(reader, "ambientTexture", stored, &maps.ambient_level);
    maps.specular = read_map(reader, "specularTexture", stored, NULL);
    maps.emissive = read_map(reader, "emissiveTexture", stored, &maps.emissive_level);
    maps.bump = read_map(reader, "bumpTexture", stored, &maps.bump_level);
    maps.opacity = read_map(reader, "opacityTexture", stored, &maps.opacity_level);
    maps.lightmap = read_map(reader, "lightmapTexture", stored, &maps.lightmap_level);
    read_alpha(reader, def, &maps);
    if (flag(reader, "linkEmissiveWithDiffuse")) maps.emissive_mode = KISH_EMISSIVE_TINTED;
    if (flag(reader, "useEmissiveAsIllumination")) maps.emissive_mode = KISH_EMISSIVE_ON_TOP;
    maps.glossiness_from_specular = flag(reader, "useGlossinessFromSpecularMapAlpha");
    maps.invert_bump_x = flag(reader, "invertNormalMapX");
    maps.invert_bump_y = inverts_bump_y(reader, "bumpTexture");
    maps.lightmap_is_shadow = flag(reader, "useLightmapAsShadowmap");
    return reader->load->result ? KISH_OK : kish_set_standard_maps(reader->load->engine, material, &maps);
}

static kish_result read_reflection(const Reader* reader, kish_material material) {
    enum { PLANAR = 2, SKYBOX = 5, EQUIRECTANGULAR = 7 }; // "coordinatesMode"
    kish_standard_reflection_def def = kish_default_standard_reflection_def();
    const Json* json = texture_of(reader, "reflectionTexture");
    uint32_t mode = kish_read_uint(reader->load, json, "coordinatesMode", 0);
    def.level = kish_babylon_number(reader->load, json, "level", 1);
    def.roughness = number(reader, "roughness", 0);
    if (kish_babylon_flag(reader->load, json, "isCube", false)) {
        def.cube = kish_babylon_read_cube(reader->babylon, json);
        if (mode == SKYBOX) def.mapping = KISH_REFLECTION_SKYBOX;
    } else {
        kish_map map = kish_babylon_read_map(reader->babylon, json, KISH_COLOR_SPACE_LINEAR);
        def.texture = map.texture;
        def.sampler = map.sampler;
        if (mode == PLANAR) def.mapping = KISH_REFLECTION_PLANAR;
        if (mode == EQUIRECTANGULAR) def.mapping = KISH_REFLECTION_EQUIRECTANGULAR;
    }
    if (reader->load->result || !(def.cube.id || def.texture.id)) return KISH_OK;
    return kish_set_standard_reflection(reader->load->engine, material, &def);
}

static bool read_fresnel_term(const Reader* outer, const char* key, kish_fresnel* term) {
    const Reader reader = {outer->babylon, outer->load, texture_of(outer, key)};
    term->enabled = reader.json && kish_babylon_flag(reader.load, reader.json, "isEnabled", true);
    read_color(&reader, "leftColor", &term->edge.r);
    read_color(&reader, "rightColor", &term->center.r);
    term->bias = number(&reader, "bias", 0);
    term->power = number(&reader, "power", 1);
    return term->enabled;
}

static kish_result read_fresnel(const Reader* reader, kish_material material) {
    kish_standard_fresnel_def def = kish_default_standard_fresnel_def();
    bool any = read_fresnel_term(reader, "diffuseFresnelParameters", &def.diffuse);
    any |= read_fresnel_term(reader, "emissiveFresnelParameters", &def.emissive);
    any |= read_fresnel_term(reader, "reflectionFresnelParameters", &def.reflection);
    any |= read_fresnel_term(reader, "opacityFresnelParameters", &def.opacity);
    return any ? kish_set_standard_fresnel(reader->load->engine, material, &def) : KISH_OK;
}

static kish_material create_standard(const Reader* reader, bool vertex_alpha) {
    Load* load = reader->load;
    kish_standard_def def = kish_default_standard_def();
    read_color(reader, "diffuse", &def.diffuse.r);
    read_color(reader, "specular", &def.specular.r);
    read_color(reader, "emissive", &def.emissive.r);
    read_color(reader, "ambient", &def.ambient.r);
    kish_color3 light = {0};
    kish_babylon_vector(load, load->json, "ambientColor", &light.r, 3);
    def.ambient = (kish_color3){def.ambient.r * light.r, def.ambient.g * light.g, def.ambient.b * light.b};
    def.specular_power = number(reader, "specularPower", def.specular_power);
    float mode = number(reader, "transparencyMode", MODE_UNSET);
    if (mode != MODE_OPAQUE && mode != MODE_TEST) def.alpha = number(reader, "alpha", 1);
    def.double_sided = !kish_babylon_flag(load, reader->json, "backFaceCulling", true);
    def.lit_from_front = def.double_sided && !flag(reader, "twoSidedLighting");
    def.unlit = flag(reader, "disableLighting");
    def.vertex_alpha = vertex_alpha;
    kish_material material = load->result ? (kish_material){0} : kish_create_standard_material(load->engine, &def);
    if (!kish_babylon_own(reader->babylon, reader->json, material.id)) return material;
    kish_check_at(load, reader->json, read_maps(reader, &def, material));
    kish_check_at(load, reader->json, read_reflection(reader, material));
    kish_check_at(load, reader->json, read_fresnel(reader, material));
    return material;
}

// The members of PBRMaterial, and of PBRMetallicRoughnessMaterial.
typedef struct PbrKeys {
    const char *color, *color_map, *metallic_map, *normal_map, *occlusion_map, *occlusion_strength;
} PbrKeys;

// Without tangents, a map's red and green run against glTF's unless they are inverted. PBR can turn only both.
static float read_bump_sign(const Reader* reader, const char* texture) {
    bool invert_x = flag(reader, "invertNormalMapX");
    if (invert_x != inverts_bump_y(reader, texture)) {
        KISH_WARN(reader->load->engine, "a PBR material inverts one axis of its normal map, which needs tangents");
    }
    return invert_x ? 1 : -1;
}

// Its level goes into the colour that it multiplies.
static kish_map read_color_map(const Reader* reader, const char* key, float factor, kish_color3* color) {
    float level;
    bool is_srgb = texture_flag(reader, key, "gammaSpace", true);
    kish_map map = read_map(reader, key, is_srgb ? KISH_COLOR_SPACE_SRGB : KISH_COLOR_SPACE_LINEAR, &level);
    factor *= level;
    *color = (kish_color3){color->r * factor, color->g * factor, color->b * factor};
    return map;
}

// PBRMaterial chooses the channels of its "metallicTexture" by flags, whose defaults are not glTF's.
static void read_metallic_channels(const Reader* reader, kish_pbr_def* def) {
    if (flag(reader, "useAmbientOcclusionFromMetallicTextureRed") && !def->occlusion_map.texture.id)
        def->occlusion_map = def->metallic_roughness_map;
    if (kish_babylon_flag(reader->load, reader->json, "useRoughnessFromMetallicTextureAlpha", true) ||
        !flag(reader, "useRoughnessFromMetallicTextureGreen") ||
        !flag(reader, "useMetallnessFromMetallicTextureBlue")) {
        KISH_WARN(reader->load->engine, "a PBR material's metallic map is read as glTF's, against its flags");
    }
}

static kish_material create_pbr(const Reader* reader, bool simple, uint32_t traits) {
    static const PbrKeys KEYS[] = {
        {"albedo", "albedoTexture", "metallicTexture", "bumpTexture", "ambientTexture", "ambientTextureStrength"},
        {"baseColor", "baseTexture", "metallicRoughnessTexture", "normalTexture", "occlusionTexture",
         "occlusionStrength"},
    };
    const PbrKeys* keys = &KEYS[simple];
    Load* load = reader->load;
    kish_pbr_def def = kish_default_pbr_def();
    kish_color3 base = {1, 1, 1};
    read_color(reader, keys->color, &base.r);
    read_color(reader, "emissive", &def.emissive.r);
    def.base_color_map = read_color_map(reader, keys->color_map, 1, &base);
    def.base_color = (kish_color4){base.r, base.g, base.b, number(reader, "alpha", 1)};
    def.emissive_map = read_color_map(reader, "emissiveTexture", number(reader, "emissiveIntensity", 1), &def.emissive);
    def.metallic_roughness_map = read_map(reader, keys->metallic_map, KISH_COLOR_SPACE_LINEAR, NULL);
    def.normal_map = read_map(reader, keys->normal_map, KISH_COLOR_SPACE_LINEAR, &def.normal_scale);
    if (def.normal_map.texture.id && !(traits & MESH_TANGENTS))
        def.normal_scale *= read_bump_sign(reader, keys->normal_map);
    def.occlusion_map = read_map(reader, keys->occlusion_map, KISH_COLOR_SPACE_LINEAR, NULL);
    def.occlusion_strength = number(reader, keys->occlusion_strength, 1);
    if (!simple && def.metallic_roughness_map.texture.id) read_metallic_channels(reader, &def);
    // With neither value it is glossy or not by "microSurface", and is taken for a dielectric.
    bool metallic = simple || kish_find_member(load, reader->json, "metallic") ||
                    kish_find_member(load, reader->json, "roughness") || def.metallic_roughness_map.texture.id;
    def.metallic = number(reader, "metallic", metallic);
    def.roughness = number(reader, "roughness", metallic ? 1 : 1 - number(reader, "microSurface", 1));
    def.direct_intensity = number(reader, "directIntensity", 1);
    def.environment_intensity = number(reader, "environmentIntensity", 1);
    def.double_sided = !kish_babylon_flag(load, reader->json, "backFaceCulling", true) || flag(reader, "doubleSided");
    def.alpha_cutoff = number(reader, "alphaCutOff", 0.4F);
    float mode = number(reader, "transparencyMode", MODE_UNSET);
    bool clear = texture_flag(reader, keys->color_map, "hasAlpha", false);
    if (mode == MODE_TEST || (mode == MODE_UNSET && clear)) def.alpha_mode = KISH_ALPHA_MASK;
    if (mode >= MODE_BLEND || (mode == MODE_UNSET && (def.base_color.a < 1 || traits & MESH_VERTEX_ALPHA ||
                                                      (clear && flag(reader, "useAlphaFromAlbedoTexture"))))) {
        def.alpha_mode = KISH_ALPHA_BLEND;
    }
    kish_material material = load->result ? (kish_material){0} : kish_create_pbr_material(load->engine, &def);
    if (kish_babylon_own(reader->babylon, reader->json, material.id) && flag(reader, "unlit"))
        kish_check_at(load, reader->json, kish_set_pbr_unlit(load->engine, material, true));
    return material;
}

static kish_material create_material(const Reader* reader, uint32_t traits) {
    const char* type = kish_read_string(reader->load, reader->json, "customType");
    if (type && strcmp(type, "BABYLON.PBRMaterial") == 0) return create_pbr(reader, false, traits);
    if (type && strcmp(type, "BABYLON.PBRMetallicRoughnessMaterial") == 0) return create_pbr(reader, true, traits);
    if (type && strcmp(type, "BABYLON.StandardMaterial") != 0) {
        KISH_WARN(reader->load->engine, "a material of the type %.200s is read as a Standard one", type);
    }
    return create_standard(reader, traits & MESH_VERTEX_ALPHA);
}

kish_material kish_babylon_get_material(Babylon* babylon, BabylonMaterial* material, uint32_t traits) {
    kish_material* variant = &material->variants[traits];
    if (!variant->id) *variant = create_material(&(Reader){babylon, &babylon->load, material->json}, traits);
    return *variant;
}

void kish_babylon_list_materials(Babylon* babylon) {
    Load* load = &babylon->load;
    for (int multi = 0; multi < 2; multi++) {
        const Json* list = kish_babylon_objects(load, load->json, multi ? "multiMaterials" : "materials");
        BabylonMaterial* material = kish_keep_for(load, kish_count_of(list), sizeof *material);
        KISH_EACH(json, list) {
            material->json = json;
            if (multi) material->submaterials = kish_read_value(load, json, "materialsUniqueIds", JSON_ARRAY);
            if (multi && !material->submaterials) {
                material->submaterials =
                    kish_read_value(load, kish_require(load, json, "materials"), "materials", JSON_ARRAY);
            }
            kish_babylon_register(babylon, ID_MATERIAL, json, material++);
        }
    }
}

BabylonMaterial* kish_babylon_material_of(Babylon* babylon, const Json* mesh, uint32_t material_index) {
    BabylonMaterial* material = kish_babylon_follow(babylon, ID_MATERIAL, mesh, "materialUniqueId", "materialId");
    if (material && material->submaterials) {
        const Json* ids = material->submaterials;
        if (material_index < ids->count && ids->items[material_index].type == JSON_NULL) return NULL;
        material =
            kish_babylon_find(babylon, ID_MATERIAL, material_index < ids->count ? &ids->items[material_index] : NULL);
    }
    return material && !material->submaterials ? material : &babylon->default_material;
}
