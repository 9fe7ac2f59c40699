// Shadow generators, each as the nearest kind of shadow that its light can have.
#include "load/babylon/babylon.h"

#include <string.h>

typedef kish_result (*SetShadow)(kish_engine* engine, kish_node light, const kish_shadow_def* def);

static uint32_t read_count(Load* load, const Json* json, const char* key, float absent, float least, float most) {
    float count = kish_babylon_number(load, json, key, absent);
    return (uint32_t)KISH_CLAMP(count, least, most);
}

// A file's bias is a share of this range: the light's own, or else the camera's.
static void read_planes(Load* load, const Json* light, kish_lens lens, kish_shadow_def* def) {
    float near = kish_babylon_number(load, light, "shadowMinZ", lens.near_plane);
    float far = kish_babylon_number(load, light, "shadowMaxZ", lens.far_plane);
    if (near < 0 || far <= near || kish_babylon_flag(load, light, "autoCalcShadowZBounds", false)) return;
    def->near_plane = near;
    def->far_plane = far;
}

static SetShadow read_cascades(Load* load, const Json* json, kish_shadow_def* def) {
    def->cascade_count = read_count(load, json, "numCascades", 4, 1, 4);
    def->stabilize = kish_babylon_flag(load, json, "stabilizeCascades", false);
    def->lambda = kish_babylon_number(load, json, "lambda", def->lambda);
    def->cascade_blend = kish_babylon_number(load, json, "cascadeBlendPercentage", def->cascade_blend);
    def->far_plane = kish_babylon_number(load, json, "shadowMaxZ", 0);
    return kish_set_cascaded_shadow;
}

// As in Babylon.js, a zero stands for the default.
static SetShadow read_blur(Load* load, const Json* json, kish_shadow_def* def) {
    float depth_scale = kish_babylon_number(load, json, "depthScale", 0);
    if (depth_scale != 0) def->depth_scale = depth_scale;
    if (kish_babylon_number(load, json, "blurScale", 0) != 0)
        def->blur_scale = read_count(load, json, "blurScale", 0, 1, 16);
    def->blur_kernel = kish_babylon_flag(load, json, "useKernelBlur", false)
                           ? read_count(load, json, "blurKernel", 1, 1, 256)
                           : read_count(load, json, "blurBoxOffset", 1, 1, 64) * 2 + 1;
    return kish_set_esm_shadow;
}

static void set_shadow(Load* load, const Json* json, const Entry* light, kish_lens lens) {
    kish_shadow_def def = kish_default_shadow_def();
    float darkness = kish_babylon_number(load, json, "darkness", 0);
    def.darkness = KISH_CLAMP(darkness, 0, 1);
    def.map_size = kish_read_uint(load, json, "mapSize", def.map_size);
    def.edge_falloff = kish_babylon_number(load, json, "frustumEdgeFalloff", 0);
    float bias = kish_babylon_number(load, json, "bias", def.bias);
    def.bias = KISH_MAX(bias, 0);
    def.normal_bias = kish_babylon_number(load, json, "normalBias", 0);
    if (!kish_babylon_flag(load, json, "transparencyShadow", false)) def.blended = KISH_BLENDED_SHADOW_NONE;
    // Any other filter becomes this one, whose wider reach its bias was not chosen for.
    if (kish_babylon_flag(load, json, "usePercentageCloserFiltering", false)) def.slope_bias = 0;

    const char* type = kish_read_string(load, json, "className");
    bool is_blurred = kish_babylon_flag(load, json, "useBlurExponentialShadowMap", false) ||
                      kish_babylon_flag(load, json, "useBlurVarianceShadowMap", false);
    SetShadow set = kish_set_pcf_shadow;
    if (type && strcmp(type, "CascadedShadowGenerator") == 0) {
        set = read_cascades(load, json, &def);
    } else {
        read_planes(load, light->json, lens, &def);
        if (is_blurred && kish_get_light(load->engine, light->node).type == KISH_LIGHT_DIRECTIONAL)
            set = read_blur(load, json, &def);
    }
    if (!load->result) kish_check_at(load, json, set(load->engine, light->node, &def));
}

// Every mesh of a listed id casts, as ids are often shared. Its children do not, so the light is given the parts.
static void list_casters(Babylon* babylon, const Json* json, const Entry* light) {
    Load* load = &babylon->load;
    const Json* ids = kish_read_value(load, json, "renderList", JSON_ARRAY);
    KISH_EACH(id, ids) {
        if (kish_babylon_find(babylon, ID_MESH, id))
            kish_babylon_put(babylon, kish_babylon_key(ID_CASTER, id), (void*)json);
    }
    for (const Entry* mesh = babylon->entries; mesh < babylon->entries + babylon->mesh_count; mesh++) {
        if (kish_babylon_find(babylon, ID_CASTER, kish_find_member(load, mesh->json, "id")) != json) continue;
        KISH_EACH_PART(part, mesh) kish_check_load(load, kish_add_shadow_caster(load->engine, light->node, part));
    }
}

void kish_babylon_add_shadows(Babylon* babylon, kish_node camera) {
    Load* load = &babylon->load;
    kish_lens lens = camera.id ? kish_get_lens(load->engine, camera) : (kish_lens){0};
    const Json* generators = kish_babylon_objects(load, load->json, "shadowGenerators");
    uint32_t count = 0;
    KISH_EACH(json, generators) {
        const Entry* light = kish_babylon_find(babylon, ID_LIGHT, kish_find_member(load, json, "lightId"));
        if (!light) KISH_MALFORMED(load, json, "its \"lightId\" names no light");
        if (!light || !kish_babylon_flag(load, light->json, "shadowEnabled", true)) continue;
        kish_light_type type = kish_get_light(load->engine, light->node).type;
        if (count == KISH_MAX_SHADOWS || (type != KISH_LIGHT_DIRECTIONAL && type != KISH_LIGHT_SPOT)) {
            KISH_WARN(load->engine, "shadow generator %u is left out, as only %d directional or spot lights cast",
                      kish_index_of(json), KISH_MAX_SHADOWS);
            continue;
        }
        count++;
        set_shadow(load, json, light, lens);
        list_casters(babylon, json, light);
    }
}
