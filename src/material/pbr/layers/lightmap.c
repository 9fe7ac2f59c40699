#include "material/pbr/layer.h"

static const kish_lightmap_def DEFAULTS = {KISH_COOKIE, .level = 1, .map.uv_set = 1};

static void describe(Pbr* pbr, const void* layer) {
    const kish_lightmap_def* def = layer;
    PBR_REQUIRE(pbr, def->map.texture.id, "a lightmap needs a texture");
    kish_use_param(pbr->recipe, "lightmap_level", &def->level, 1);
    kish_use_map(pbr->recipe, "lightmap", &def->map);
    kish_use_with(pbr->recipe, &kish_wgsl_lightmap, def->as_shadow_map ? "*" : "+", 0);
}

PBR_LAYER_FUNCTIONS(lightmap, PBR_LIGHTMAP)
