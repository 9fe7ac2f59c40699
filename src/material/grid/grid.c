// The grid is a custom material whose WGSL is the engine's own, so it needs no translating and no trial.
#include "base/error.h"
#include "scene/material.h"

#include <kish/grid.h>

enum { ANTIALIAS = 1, MAX_LINE = 2, CLEAR = 4, PREMULTIPLY = 8 }; // as in grid.wgsl

static void describe(Recipe* recipe, const void* material) {
    const kish_grid_def* def = material;
    if (!(def->ratio > 0) || !def->major_frequency) {
        kish_fail_recipe(recipe, KISH_FAIL(recipe->engine, KISH_ERROR_INVALID_ARGUMENT,
                                           "a grid's ratio and major_frequency must be above 0"));
    }
    bool clear = def->opacity < 1;
    kish_use_with(recipe, &kish_wgsl_custom_material, NULL, true);
    kish_use_param(recipe, "main_color", &def->main_color.r, 4); // with the opacity
    kish_use_param(recipe, "line_color", &def->line_color.r, 4); // with the ratio
    kish_use_param(recipe, "grid_offset", &def->offset.x, 3);
    kish_use_param(recipe, "minor_visibility", &def->minor_visibility, 1);
    kish_use_param(recipe, "major_frequency", &(float){(float)def->major_frequency}, 1);
    uint32_t options = def->antialias * ANTIALIAS | def->max_line * MAX_LINE | clear * CLEAR |
                       (clear && def->premultiply_alpha) * PREMULTIPLY;
    bool has_normals = kish_use_attribute(recipe, ATTRIBUTE_NORMAL);
    bool has_map = kish_use_map(recipe, "opacity_map", &def->opacity_map);
    kish_use_with(recipe, &kish_wgsl_grid, has_map ? "opacity_map.a" : "1", options);
    if (!has_normals) kish_use(recipe, &kish_wgsl_grid_flat_normal);
    recipe->layer = clear || has_map ? LAYER_BLENDED : LAYER_OPAQUE;
    recipe->double_sided = def->double_sided;
}

static const kish_grid_def DEFAULTS = {
    KISH_COOKIE,       .opacity = 1,          .line_color = {0, 0.5F, 0.5F},
    .ratio = 1,        .major_frequency = 10, .minor_visibility = 0.33F,
    .antialias = true,
};
static const MaterialKind KIND = {&DEFAULTS, sizeof DEFAULTS, describe};

kish_grid_def kish_default_grid_def(void) {
    return DEFAULTS;
}

kish_material kish_create_grid_material(kish_engine* engine, const kish_grid_def* def) {
    return kish_create_material(engine, &KIND, def);
}

kish_result kish_set_grid_material(kish_engine* engine, kish_material material, const kish_grid_def* def) {
    return kish_set_material_def(engine, &KIND, material, def);
}

kish_grid_def kish_get_grid_material(kish_engine* engine, kish_material material) {
    return *(const kish_grid_def*)kish_get_material_def(engine, &KIND, material);
}
