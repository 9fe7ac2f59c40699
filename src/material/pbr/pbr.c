#include "base/error.h"
#include "gpu/sampler.h"
#include "material/pbr/layer.h"
#include "material/pbr/lobe_table.h"

void kish_use_tangent_frame(const Pbr* pbr, const char* name) {
    bool has_tangents = pbr->has_normals && kish_use_attribute(pbr->recipe, ATTRIBUTE_TANGENT);
    kish_use_with(pbr->recipe, has_tangents ? &kish_wgsl_vertex_frame : &kish_wgsl_derived_frame, name, 0);
}

static void describe_maps(const Pbr* pbr) {
    Recipe* recipe = pbr->recipe;
    const kish_pbr_def* def = pbr->def;
    if (kish_use_map(recipe, "base_color_map", &def->base_color_map)) kish_use(recipe, &kish_wgsl_base_color_map);
    if (kish_use_map(recipe, "emissive_map", &def->emissive_map)) kish_use(recipe, &kish_wgsl_emissive_map);
    if (kish_use_map(recipe, "metallic_roughness_map", &def->metallic_roughness_map)) {
        kish_use(recipe, &kish_wgsl_metallic_roughness_map);
    }
    if (kish_use_map(recipe, "occlusion_map", &def->occlusion_map)) {
        kish_use_param(recipe, "occlusion_strength", &def->occlusion_strength, 1);
        kish_use(recipe, &kish_wgsl_occlusion_map);
    }
    if (kish_use_map(recipe, "normal_map", &def->normal_map)) {
        kish_use_tangent_frame(pbr, "normal_map");
        kish_use_param(recipe, "normal_scale", &def->normal_scale, 1);
        kish_use(recipe, &kish_wgsl_normal_map);
    }
}

static void describe_alpha(Recipe* recipe, const kish_pbr_def* def) {
    if (def->alpha_mode == KISH_ALPHA_MASK) {
        recipe->layer = LAYER_MASKED;
        kish_use_param(recipe, "alpha_cutoff", &def->alpha_cutoff, 1);
        kish_use(recipe, &kish_wgsl_alpha_mask);
    } else if (def->alpha_mode == KISH_ALPHA_BLEND) {
        recipe->layer = LAYER_BLENDED;
        kish_use(recipe, &kish_wgsl_alpha_blend);
    } else if (def->alpha_mode != KISH_ALPHA_OPAQUE) {
        kish_fail_recipe(recipe, KISH_FAIL(recipe->engine, KISH_ERROR_INVALID_ARGUMENT, "alpha_mode is out of range"));
    }
}

static void describe(Recipe* recipe, const void* material) {
    const kish_pbr_def* def = material;
    recipe->double_sided = def->double_sided;
    kish_use(recipe, &kish_wgsl_pbr);
    kish_bind(recipe, BINDING_TEXTURE_2D, kish_get_lobe_table(recipe->engine, kish_integrate_ggx));
    kish_bind(recipe, BINDING_SAMPLER,
              kish_get_sampler(recipe->engine, &(kish_sampler){.wrap_u = KISH_WRAP_CLAMP, .wrap_v = KISH_WRAP_CLAMP}));
    // In the def's order, as `plain_count` says.
    kish_use_param(recipe, "base_color", &def->base_color.r, 4);
    kish_use_param(recipe, "emissive_factor", &def->emissive.r, 3);
    kish_use_param(recipe, "reflectance", &def->reflectance, 1);
    kish_use_param(recipe, "metallic_factor", &def->metallic, 1);
    kish_use_param(recipe, "roughness_factor", &def->roughness, 1);
    kish_use_param(recipe, "direct_intensity", &def->direct_intensity, 1);
    kish_use_param(recipe, "environment_intensity", &def->environment_intensity, 1);
    kish_use_varying(recipe, ATTRIBUTE_COLOR);
    Pbr pbr = {recipe, def, .has_normals = kish_use_normals(recipe)};
    pbr.irradiance_per_pixel = !pbr.has_normals || def->normal_map.texture.id || def->double_sided;
    describe_maps(&pbr);
    describe_alpha(recipe, def);
    if (def->specular_antialiasing) kish_use(recipe, &kish_wgsl_specular_antialiasing);
    for (const MaterialLayer* link = recipe->material_layers; link; link = link->next) {
        const PbrLayer* layer = (const PbrLayer*)link;
        layer->kind->describe(&pbr, layer->def);
    }
    if (!pbr.has_normals && recipe->offered & ATTRIBUTES_WITHOUT_FACES) kish_use(recipe, &kish_wgsl_unlit);
    if (!recipe->has_environment) return;
    kish_use(recipe, pbr.irradiance_per_pixel ? &kish_wgsl_pixel_irradiance : &kish_wgsl_vertex_irradiance);
    kish_use(recipe, &kish_wgsl_image_based_light);
}

static const kish_pbr_def DEFAULTS = {
    .cookie = KISH_COOKIE,
    .base_color = {1, 1, 1, 1},
    .metallic = 1,
    .roughness = 1,
    .reflectance = 0.04F,
    .normal_scale = 1,
    .occlusion_strength = 1,
    .direct_intensity = 1,
    .environment_intensity = 1,
    .alpha_cutoff = 0.5F,
};
const MaterialKind kish_pbr_kind = {&DEFAULTS, sizeof DEFAULTS, describe, .plain_count = 12};

kish_pbr_def kish_default_pbr_def(void) {
    return DEFAULTS;
}

kish_material kish_create_pbr_material(kish_engine* engine, const kish_pbr_def* def) {
    return kish_create_material(engine, &kish_pbr_kind, def);
}

kish_result kish_set_pbr_material(kish_engine* engine, kish_material material, const kish_pbr_def* def) {
    return kish_set_material_def(engine, &kish_pbr_kind, material, def);
}

kish_pbr_def kish_get_pbr_material(kish_engine* engine, kish_material material) {
    return *(const kish_pbr_def*)kish_get_material_def(engine, &kish_pbr_kind, material);
}
