#include "material/pbr/layer.h"

#include <math.h>

static const kish_anisotropy_def DEFAULTS = {KISH_COOKIE, .intensity = 1};

static void describe(Pbr* pbr, const void* layer) {
    const kish_anisotropy_def* def = layer;
    Recipe* recipe = pbr->recipe;
    kish_use_param(recipe, "anisotropy_factors", (float[]){cosf(def->angle), sinf(def->angle), def->intensity}, 3);
    // As in glTF, the normal map's tangent frame is the material's.
    bool has_normal_map = pbr->def->normal_map.texture.id != 0, has_map = def->map.texture.id != 0;
    const char* frame = has_normal_map ? "normal_map" : "anisotropy_map";
    kish_use_factor_map(pbr, "anisotropy_map", &def->map);
    if (!has_normal_map && !has_map) kish_use_varying(recipe, ATTRIBUTE_UV0);
    if (!has_normal_map) kish_use_tangent_frame(pbr, frame);
    kish_use_with(recipe, &kish_wgsl_anisotropy, frame, has_map);
}

PBR_LAYER_FUNCTIONS(anisotropy, PBR_ANISOTROPY)
