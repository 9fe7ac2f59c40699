// The layers that are only on or off.
#include "material/pbr/layer.h"

static void describe_unlit(Pbr* pbr, const void* def) {
    (void)def;
    kish_use(pbr->recipe, &kish_wgsl_unlit);
}

kish_result kish_set_pbr_unlit(kish_engine* engine, kish_material material, bool unlit) {
    static const PbrLayerKind KIND = {PBR_UNLIT, .describe = describe_unlit};
    return kish_switch_pbr_layer(engine, material, &KIND, unlit);
}

static void describe_skybox(Pbr* pbr, const void* def) {
    (void)def;
    kish_use(pbr->recipe, &kish_wgsl_skybox_mode);
}

kish_result kish_set_pbr_skybox(kish_engine* engine, kish_material material, bool skybox) {
    static const PbrLayerKind KIND = {PBR_SKYBOX, .describe = describe_skybox};
    return kish_switch_pbr_layer(engine, material, &KIND, skybox);
}

static void describe_gamma_albedo(Pbr* pbr, const void* def) {
    (void)def;
    if (pbr->def->base_color_map.texture.id) kish_use(pbr->recipe, &kish_wgsl_gamma_albedo);
}

kish_result kish_set_pbr_gamma_albedo(kish_engine* engine, kish_material material, bool gamma) {
    static const PbrLayerKind KIND = {PBR_GAMMA_ALBEDO, .describe = describe_gamma_albedo};
    return kish_switch_pbr_layer(engine, material, &KIND, gamma);
}
