#include "base/error.h"
#include "scene/material.h"

#include <kish/standard.h>

static void describe(Recipe* recipe, const void* material) {
    const kish_standard_def* def = material;
    recipe->layer = def->alpha < 1 ? LAYER_BLENDED : LAYER_OPAQUE;
    recipe->double_sided = def->double_sided;
    kish_use(recipe, &kish_wgsl_standard);
    kish_use_normals(recipe);
    kish_use_varying(recipe, ATTRIBUTE_COLOR);
    kish_use_param(recipe, "diffuse", &def->diffuse.r, 4);   // with the alpha
    kish_use_param(recipe, "specular", &def->specular.r, 4); // with the power
    kish_use_param(recipe, "emissive", &def->emissive.r, 3);
}

static const kish_standard_def DEFAULTS = {KISH_COOKIE, .diffuse = {1, 1, 1}, .alpha = 1, .specular = {1, 1, 1},
                                           .specular_power = 64};
static const MaterialKind STANDARD = {&DEFAULTS, sizeof DEFAULTS, describe};

kish_standard_def kish_default_standard_def(void) {
    return DEFAULTS;
}

kish_material kish_create_standard_material(kish_engine* engine, const kish_standard_def* def) {
    return kish_create_material(engine, &STANDARD, def);
}

kish_result kish_set_standard_material(kish_engine* engine, kish_material material, const kish_standard_def* def) {
    return kish_set_material_def(engine, &STANDARD, material, def);
}

kish_standard_def kish_get_standard_material(kish_engine* engine, kish_material material) {
    return *(const kish_standard_def*)kish_get_material_def(engine, &STANDARD, material);
}
