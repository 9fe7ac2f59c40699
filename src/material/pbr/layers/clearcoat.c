#include "material/pbr/layer.h"

static const kish_clearcoat_def DEFAULTS = {KISH_COOKIE, .intensity = 1, .ior = 1.5F, .normal_scale = 1,
                                            .remap_reflectance = true};

static void describe(Pbr* pbr, const void* layer) {
    const kish_clearcoat_def* def = layer;
    Recipe* recipe = pbr->recipe;
    PBR_REQUIRE(pbr, def->ior >= 1, "a clearcoat's ior must be 1 or more");
    float root_f0 = (def->ior - 1) / (def->ior + 1);
    kish_use_param(recipe, "coat_factors", &def->intensity, 2); // with the roughness
    kish_use_param(recipe, "coat_ior", &def->ior, 1);
    kish_use_param(recipe, "coat_root_f0", &root_f0, 1);
    kish_use_factor_map(pbr, "clearcoat_intensity_map", &def->intensity_map);
    kish_use_factor_map(pbr, "clearcoat_roughness_map", &def->roughness_map);
    kish_use(recipe, &kish_wgsl_clearcoat);
    if (def->remap_reflectance) kish_use(recipe, &kish_wgsl_clearcoat_remap);
    if (!kish_use_map(recipe, "clearcoat_normal_map", &def->normal_map)) return;
    kish_use_param(recipe, "coat_normal_scale", &def->normal_scale, 1);
    kish_use_tangent_frame(pbr, "clearcoat_normal_map");
    kish_use_with(recipe, &kish_wgsl_clearcoat_normal_map, NULL, pbr->def->normal_map.texture.id != 0);
}

PBR_LAYER_FUNCTIONS(clearcoat, PBR_CLEARCOAT)
