#include "material/standard/standard.h"

enum { LIT_FROM_FRONT = 1, UNLIT = 2, VERTEX_ALPHA = 4 }; // as in standard.wgsl

static void describe(Recipe* recipe, const void* material) {
    const Standard* standard = material;
    const kish_standard_def* def = &standard->def;
    recipe->layer = def->alpha < 1 || def->vertex_alpha ? LAYER_BLENDED : LAYER_OPAQUE;
    recipe->double_sided = def->double_sided;
    kish_use_with(recipe, &kish_wgsl_standard, NULL,
                  def->lit_from_front * LIT_FROM_FRONT | def->unlit * UNLIT | def->vertex_alpha * VERTEX_ALPHA);
    kish_use_normals(recipe);
    kish_use_varying(recipe, ATTRIBUTE_COLOR);
    kish_use_param(recipe, "diffuse", &def->diffuse.r, 4);   // with the alpha
    kish_use_param(recipe, "specular", &def->specular.r, 4); // with the power
    kish_use_param(recipe, "emissive", &def->emissive.r, 3);
    kish_use_param(recipe, "ambient", &def->ambient.r, 3);
    for (StandardPlace place = 0; place < STANDARD_PLACES; place++) {
        StandardPart* part = standard->parts[place];
        if (!part) continue;
        kish_hold(recipe, part);
        part->kind->describe(recipe, part->def);
    }
}

static const Standard DEFAULTS = {
    {KISH_COOKIE, .diffuse = {1, 1, 1}, .alpha = 1, .specular = {1, 1, 1}, .specular_power = 64}};
const MaterialKind kish_standard_kind = {&DEFAULTS, sizeof DEFAULTS, describe};

kish_standard_def kish_default_standard_def(void) {
    return DEFAULTS.def;
}

kish_material kish_create_standard_material(kish_engine* engine, const kish_standard_def* def) {
    return kish_create_material(engine, &kish_standard_kind, def ? &(Standard){*def} : NULL);
}

kish_result kish_set_standard_material(kish_engine* engine, kish_material handle, const kish_standard_def* def) {
    Material* material = kish_resolve_material(engine, &kish_standard_kind, handle);
    if (!material) return kish_failure(engine);
    Standard standard = *(const Standard*)material->def;
    standard.def = def ? *def : DEFAULTS.def;
    return kish_update_material(engine, material, &standard);
}

kish_standard_def kish_get_standard_material(kish_engine* engine, kish_material material) {
    return *(const kish_standard_def*)kish_get_material_def(engine, &kish_standard_kind, material);
}
