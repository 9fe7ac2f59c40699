// A blurred exponential shadow map. It is made from a depth map, so casters are drawn as for any other kind.
#include "shadow/filters.h"
#include "shadow/light_space.h"

// The exponential hardens the blur as it rises, and half floats lose it as it falls. A long range keeps it near 1.
static const float FITTED_DEPTHS = 200;

static void fit_map(Fit* fit) {
    kish_fit_around_casters(fit, FITTED_DEPTHS);
    fit->uniforms.bias = fit->def->bias;
    fit->filter_settings[0] = fit->def->depth_scale;
}

static kish_result filter(kish_engine* engine, ShadowMaps* maps, const Fit* fit, WGPUCommandEncoder encoder) {
    const kish_shadow_def* def = fit->def;
    Softening softening = {&kish_wgsl_esm_exponent, def->map_size, def->map_size / def->blur_scale, def->blur_kernel};
    return kish_soften_maps(engine, maps, &softening, fit->filter_settings, encoder);
}

kish_result kish_set_esm_shadow(kish_engine* engine, kish_node light, const kish_shadow_def* def) {
    static const ShadowKind ESM = {1 << KISH_LIGHT_DIRECTIONAL, KISH_TEXT("an ESM shadow needs a directional light"),
                                   .fit = fit_map, .reader = &kish_wgsl_esm_shadow, .filter = filter};
    return kish_set_shadow(engine, light, &ESM, def);
}
