#include "material/pbr/layer.h"

static const kish_specular_glossiness_def DEFAULTS = {KISH_COOKIE, .specular = {1, 1, 1}, .glossiness = 1};

static void describe(Pbr* pbr, const void* layer) {
    const kish_specular_glossiness_def* def = layer;
    kish_use_param(pbr->recipe, "gloss_factors", &def->specular.r, 4); // with the glossiness
    kish_use_factor_map(pbr, "specular_glossiness_map", &def->map);
    kish_use(pbr->recipe, &kish_wgsl_specular_glossiness);
}

PBR_LAYER_FUNCTIONS(specular_glossiness, PBR_SPECULAR_GLOSSINESS)
