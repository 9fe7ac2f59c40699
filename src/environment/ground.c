// The translucent ground of Babylon.js's default environment.
#include "environment/backdrop.h"
#include "scene/precision.h"

#include <kish/node.h>

static void describe(Recipe* recipe, const void* material) {
    const kish_background_ground_def* def = material;
    recipe->layer = LAYER_BLENDED;
    kish_use_normals(recipe);
    kish_use_param(recipe, "ground_center", &def->center.x, 3);
    kish_use_param(recipe, "ground_levels", &def->opacity, 2); // with the shadow level
    kish_use(recipe, &kish_wgsl_ground);
    kish_use_varying(recipe, ATTRIBUTE_UV0);
    kish_use(recipe, kish_use_map(recipe, "ground_map", &def->map) ? &kish_wgsl_ground_map : &kish_wgsl_ground_rim);
    kish_describe_backdrop(recipe, &def->color, def->dither);
}

// Three times the default clear colour, as linear light.
static const kish_background_ground_def DEFAULTS = {KISH_COOKIE, .color = {0.086974F, 0.086974F, 0.212221F},
                                                    .opacity = 0.9F, .shadow_level = 0.5F, .dither = true};
static const MaterialKind GROUND = {&DEFAULTS, sizeof DEFAULTS, describe};

kish_background_ground_def kish_default_background_ground_def(void) {
    return DEFAULTS;
}

kish_node kish_create_background_ground(kish_engine* engine, const kish_background_ground_def* def) {
    static const float POSITIONS[] = {-0.5F, 0, 0.5F, -0.5F, 0, -0.5F, 0.5F, 0, -0.5F, 0.5F, 0, 0.5F};
    static const float NORMALS[] = {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0}, UVS[] = {0, 0, 0, 1, 1, 1, 1, 0};
    static const uint32_t INDICES[] = {0, 1, 2, 0, 2, 3};
    kish_geometry_data square = {
        4, POSITIONS, NORMALS, .uvs = UVS, .index_count = KISH_COUNT(INDICES), .indices = INDICES};
    return kish_create_backdrop(engine, &square, false, &GROUND, def);
}

kish_result kish_set_background_ground(kish_engine* engine, kish_node ground, const kish_background_ground_def* def) {
    return kish_set_material_def(engine, &GROUND, kish_backdrop_material(engine, ground), def);
}

kish_background_ground_def kish_get_background_ground(kish_engine* engine, kish_node ground) {
    return *(const kish_background_ground_def*)kish_get_material_def(engine, &GROUND,
                                                                     kish_backdrop_material(engine, ground));
}

kish_result kish_place_background_ground(kish_engine* engine, kish_node ground, kish_bounds bounds) {
    if (bounds.min.x > bounds.max.x) bounds = (kish_bounds){0};
    float diagonal = kish_length_vec3(kish_subtract_vec3(bounds.max, bounds.min));
    float side = 1.1F * (diagonal > 15 ? diagonal * 2 : 15);
    kish_vec3 under = {(bounds.min.x + bounds.max.x) / 2, bounds.min.y - 1e-5F, (bounds.min.z + bounds.max.z) / 2};
    KISH_TRY(kish_set_position(engine, ground, under));
    const Precision* precision = engine->nodes.precision; // bounds count from the origin
    if (precision) KISH_TRY(precision->set_anchor(engine, ground, engine->nodes.origin));
    return kish_set_scaling(engine, ground, (kish_vec3){side, 1, side});
}
