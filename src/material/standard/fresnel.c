#include "material/standard/standard.h"

static void use_term(Recipe* recipe, const kish_fresnel* term, const Wgsl* wgsl) {
    if (!term->enabled) return;
    const float values[] = {term->edge.r,   term->edge.g,   term->edge.b,   term->bias,
                            term->center.r, term->center.g, term->center.b, term->power};
    kish_use_with(recipe, wgsl, NULL, kish_add_param_vectors(recipe, values, 2));
}

static void describe(Recipe* recipe, const void* part) {
    const kish_standard_fresnel_def* def = part;
    use_term(recipe, &def->diffuse, &kish_wgsl_diffuse_fresnel);
    use_term(recipe, &def->emissive, &kish_wgsl_emissive_fresnel);
    use_term(recipe, &def->reflection, &kish_wgsl_reflection_fresnel);
    use_term(recipe, &def->opacity, &kish_wgsl_opacity_fresnel);
    if (def->opacity.enabled) recipe->layer = LAYER_BLENDED;
}

static const kish_standard_fresnel_def DEFAULTS = {
    .cookie = KISH_COOKIE,
    .diffuse = {.edge = {1, 1, 1}, .power = 1},
    .emissive = {.edge = {1, 1, 1}, .power = 1},
    .reflection = {.edge = {1, 1, 1}, .power = 1},
    .opacity = {.edge = {1, 1, 1}, .power = 1},
};
static const StandardPartKind FRESNEL = {PLACE_FRESNEL, &DEFAULTS, sizeof DEFAULTS, describe};

kish_standard_fresnel_def kish_default_standard_fresnel_def(void) {
    return DEFAULTS;
}

kish_result kish_set_standard_fresnel(kish_engine* engine, kish_material material,
                                      const kish_standard_fresnel_def* def) {
    return kish_set_standard_part(engine, material, &FRESNEL, def);
}

kish_standard_fresnel_def kish_get_standard_fresnel(kish_engine* engine, kish_material material) {
    return *(const kish_standard_fresnel_def*)kish_get_standard_part(engine, material, &FRESNEL);
}
