// The falloffs that are not physical, for a light or for a PBR material.
#include "material/pbr/layer.h"
#include "scene/light.h"

typedef struct FalloffDef {
    kish_cookie cookie;
    kish_falloff falloff;
} FalloffDef;

static kish_result check_falloff(kish_engine* engine, kish_falloff falloff) {
    if (falloff <= KISH_FALLOFF_GLTF) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the falloff is unknown");
}

kish_result kish_set_light_falloff(kish_engine* engine, kish_node node, kish_falloff falloff) {
    Light* light = kish_resolve_component(engine, &kish_light_object_type, node);
    if (!light) return kish_failure(engine);
    KISH_TRY(check_falloff(engine, falloff));
    light->falloff = falloff;
    light->falloff_wgsl = falloff > KISH_FALLOFF_PHYSICAL ? &kish_wgsl_falloffs : NULL;
    return KISH_OK;
}

static void describe(Pbr* pbr, const void* def) {
    kish_use_with(pbr->recipe, &kish_wgsl_material_falloff, NULL, ((const FalloffDef*)def)->falloff);
}

kish_result kish_set_pbr_light_falloff(kish_engine* engine, kish_material material, kish_falloff falloff) {
    static const PbrLayerKind KIND = {PBR_LIGHT_FALLOFF, NULL, sizeof(FalloffDef), describe};
    KISH_TRY(check_falloff(engine, falloff));
    FalloffDef def = {KISH_COOKIE, falloff};
    return kish_set_pbr_layer(engine, material, &KIND, falloff > KISH_FALLOFF_PHYSICAL ? &def : NULL);
}
