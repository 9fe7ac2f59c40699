#include "material/standard/standard.h"

// Declares `name`, and `name`_rgb for its colour in sRGB.
static bool use_color_map(Recipe* recipe, const char* name, const kish_map* map) {
    if (!kish_use_map(recipe, name, map)) return false;
    const Texture* texture = kish_find(recipe->engine, &kish_texture_type, map->texture.id);
    kish_use_with(recipe, &kish_wgsl_standard_color_map, name, kish_samples_as_linear(texture));
    return true;
}

static void describe_bump(Recipe* recipe, const kish_standard_maps_def* def) {
    if (!kish_use_map(recipe, "bump_map", &def->bump)) return;
    float level = def->bump_level;
    kish_use_param(recipe, "bump_levels",
                   (const float[]){def->invert_bump_x ? level : -level, def->invert_bump_y ? level : -level, level}, 3);
    bool has_tangents = recipe->offered & 1U << ATTRIBUTE_NORMAL && kish_use_attribute(recipe, ATTRIBUTE_TANGENT);
    kish_use(recipe, has_tangents ? &kish_wgsl_standard_tangent_bump : &kish_wgsl_standard_bump);
}

static void describe_base(Recipe* recipe, const kish_standard_maps_def* def) {
    if (use_color_map(recipe, "diffuse_map", &def->diffuse)) {
        kish_use_param(recipe, "diffuse_level", &def->diffuse_level, 1);
        kish_use_param(recipe, "alpha_cutoff", &def->alpha_cutoff, 1);
        kish_use_with(recipe, &kish_wgsl_standard_diffuse, NULL, def->diffuse_alpha == KISH_ALPHA_BLEND);
        if (def->diffuse_alpha == KISH_ALPHA_MASK) {
            kish_use(recipe, &kish_wgsl_standard_cut_out);
            recipe->layer = KISH_MAX(recipe->layer, LAYER_MASKED);
        }
        if (def->diffuse_alpha == KISH_ALPHA_BLEND) recipe->layer = LAYER_BLENDED;
    }
    if (use_color_map(recipe, "opacity_map", &def->opacity)) {
        kish_use_param(recipe, "opacity_level", &def->opacity_level, 1);
        kish_use_with(recipe, &kish_wgsl_standard_opacity, NULL, def->opacity_from_rgb);
        recipe->layer = LAYER_BLENDED;
    }
    if (use_color_map(recipe, "ambient_map", &def->ambient)) {
        kish_use_param(recipe, "ambient_level", &def->ambient_level, 1);
        kish_use(recipe, &kish_wgsl_standard_ambient);
    }
}

static void describe(Recipe* recipe, const void* part) {
    const kish_standard_maps_def* def = part;
    if (def->diffuse_alpha > KISH_ALPHA_BLEND || def->emissive_mode > KISH_EMISSIVE_ON_TOP) {
        kish_fail_recipe(recipe, KISH_FAIL(recipe->engine, KISH_ERROR_INVALID_ARGUMENT,
                                           "diffuse_alpha or emissive_mode is out of range"));
        return;
    }
    describe_bump(recipe, def);
    describe_base(recipe, def);
    if (use_color_map(recipe, "specular_map", &def->specular)) {
        kish_use_with(recipe, &kish_wgsl_standard_specular, NULL, def->glossiness_from_specular);
    }
    if (use_color_map(recipe, "emissive_map", &def->emissive)) {
        kish_use_param(recipe, "emissive_level", &def->emissive_level, 1);
        kish_use(recipe, &kish_wgsl_standard_emissive);
    }
    if (def->emissive_mode == KISH_EMISSIVE_TINTED) kish_use(recipe, &kish_wgsl_standard_tinted_glow);
    if (def->emissive_mode == KISH_EMISSIVE_ON_TOP) kish_use(recipe, &kish_wgsl_standard_top_glow);
    if (use_color_map(recipe, "lightmap", &def->lightmap)) {
        kish_use_param(recipe, "lightmap_level", &def->lightmap_level, 1);
        kish_use_with(recipe, &kish_wgsl_standard_lightmap, NULL, def->lightmap_is_shadow);
    }
}

static const kish_standard_maps_def DEFAULTS = {
    .cookie = KISH_COOKIE,
    .diffuse_level = 1,
    .ambient_level = 1,
    .emissive_level = 1,
    .bump_level = 1,
    .opacity_level = 1,
    .lightmap_level = 1,
    .alpha_cutoff = 0.4F,
};
static const StandardPartKind MAPS = {PLACE_MAPS, &DEFAULTS, sizeof DEFAULTS, describe};

kish_standard_maps_def kish_default_standard_maps_def(void) {
    return DEFAULTS;
}

kish_result kish_set_standard_maps(kish_engine* engine, kish_material material, const kish_standard_maps_def* def) {
    return kish_set_standard_part(engine, material, &MAPS, def);
}

kish_standard_maps_def kish_get_standard_maps(kish_engine* engine, kish_material material) {
    return *(const kish_standard_maps_def*)kish_get_standard_part(engine, material, &MAPS);
}
