#include "material/pbr/layer.h"

static const kish_bent_normals_def DEFAULTS = {KISH_COOKIE, .strength = 1};

static void describe(Pbr* pbr, const void* layer) {
    const kish_bent_normals_def* def = layer;
    PBR_REQUIRE(pbr, def->map.texture.id, "bent normals need a texture");
    if (!kish_use_map(pbr->recipe, "bent_normal_map", &def->map) || !pbr->def->occlusion_map.texture.id) return;
    kish_use_param(pbr->recipe, "bent_strength", &def->strength, 1);
    kish_use_tangent_frame(pbr, "bent_normal_map");
    kish_use(pbr->recipe, &kish_wgsl_bent_normals);
}

PBR_LAYER_FUNCTIONS(bent_normals, PBR_BENT_NORMALS)
