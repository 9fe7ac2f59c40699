#include "material/pbr/layer.h"

static const kish_specular_def DEFAULTS = {KISH_COOKIE, .color = {1, 1, 1}, .weight = 1};

static void describe(Pbr* pbr, const void* layer) {
    const kish_specular_def* def = layer;
    kish_use_param(pbr->recipe, "specular_factors", &def->color.r, 4); // with the weight
    kish_use_factor_map(pbr, "specular_color_map", &def->color_map);
    kish_use_factor_map(pbr, "specular_weight_map", &def->weight_map);
    kish_use(pbr->recipe, &kish_wgsl_specular);
}

PBR_LAYER_FUNCTIONS(specular, PBR_SPECULAR)
