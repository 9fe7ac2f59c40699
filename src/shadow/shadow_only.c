#include "scene/material.h"

#include <kish/shadow.h>

static void describe(Recipe* recipe, const void* material) {
    const kish_shadow_only_def* def = material;
    recipe->layer = LAYER_BLENDED;
    recipe->departures.draws_first = true; // a ground's centre may well be nearer than what stands on it
    kish_use_param(recipe, "shadow_tint", &def->color.r, 4); // with the opacity
    kish_use_param(recipe, "shadow_falloff", &def->falloff, 1);
    kish_use(recipe, &kish_wgsl_shadow_only);
}

static const kish_shadow_only_def DEFAULTS = {KISH_COOKIE, .opacity = 1, .falloff = 1};
static const MaterialKind SHADOW_ONLY = {&DEFAULTS, sizeof DEFAULTS, describe};

kish_shadow_only_def kish_default_shadow_only_def(void) {
    return DEFAULTS;
}

kish_material kish_create_shadow_only_material(kish_engine* engine, const kish_shadow_only_def* def) {
    return kish_create_material(engine, &SHADOW_ONLY, def);
}

kish_result kish_set_shadow_only_material(kish_engine* engine, kish_material material,
                                          const kish_shadow_only_def* def) {
    return kish_set_material_def(engine, &SHADOW_ONLY, material, def);
}

kish_shadow_only_def kish_get_shadow_only_material(kish_engine* engine, kish_material material) {
    return *(const kish_shadow_only_def*)kish_get_material_def(engine, &SHADOW_ONLY, material);
}
