#include "material/pbr/layer.h"

static const kish_translucency_def DEFAULTS = {KISH_COOKIE, .color = {1, 1, 1}, .intensity = 1,
                                               .diffusion_distance = {1, 1, 1}};

static void describe(Pbr* pbr, const void* layer) {
    const kish_translucency_def* def = layer;
    Recipe* recipe = pbr->recipe;
    PBR_REQUIRE(pbr, def->min_thickness >= 0 && def->max_thickness >= 0, "a thickness must be 0 or more");
    kish_use_param(recipe, "translucency_factors", &def->color.r, 4); // with the intensity
    kish_use_param(recipe, "diffusion_distance", &def->diffusion_distance.r, 3);
    kish_use_param(recipe, "translucency_thickness", &def->min_thickness, 2);
    kish_use_factor_map(pbr, "translucency_intensity_map", &def->intensity_map);
    kish_use_factor_map(pbr, "translucency_color_map", &def->color_map);
    kish_use_factor_map(pbr, "translucency_thickness_map", &def->thickness_map);
    kish_use(recipe, &kish_wgsl_translucency);
}

PBR_LAYER_FUNCTIONS(translucency, PBR_TRANSLUCENCY)
