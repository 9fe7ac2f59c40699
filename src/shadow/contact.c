// The shadow of a whole sky on a flat ground, worked out from two depth maps: one from above and one from below.
#include "shadow/filters.h"
#include "shadow/light_space.h"

enum { SHRINKAGE = 4, BLUR_KERNEL = 13 };

static void fit_maps(Fit* fit) {
    // The light's view looks down, from the ground.
    Box box = kish_measure_casters(fit->nodes, fit->casters, &fit->view);
    float radius = KISH_MAX(KISH_MAX(box.extent[0], box.extent[1]), 1e-9F);
    float height = KISH_MAX(box.extent[2] - box.center[2], 0) + radius * 0.01F;
    float reach = KISH_CLAMP(height / 2, radius / 10, radius * 2);
    float half = (radius + reach) * 1.05F; // the blur must end within the map

    f32x4 min = {box.center[0] - half, box.center[1] - half, -height};
    f32x4 max = {box.center[0] + half, box.center[1] + half, height * 0.002F};
    kish_set_box_layer(fit, 0, &fit->view, min, max);
    Affine from_below = {{-fit->view.rows[0], fit->view.rows[1], -fit->view.rows[2]}};
    kish_set_box_layer(fit, 1, &from_below, (f32x4){-max[0], min[1], -max[2]}, (f32x4){-min[0], max[1], -min[2]});
    fit->uniforms.layer_count = 2;
    fit->filter_settings = (f32x4){box.extent[0], box.extent[1], height, reach} / half; // Sky in hidden_sky.wgsl
}

static kish_result filter(kish_engine* engine, ShadowMaps* maps, const Fit* fit, WGPUCommandEncoder encoder) {
    uint32_t size = fit->def->map_size / SHRINKAGE;
    Softening softening = {&kish_wgsl_hidden_sky, size, size, BLUR_KERNEL};
    return kish_soften_maps(engine, maps, &softening, fit->filter_settings, encoder);
}

kish_result kish_set_contact_shadow(kish_engine* engine, kish_node light, const kish_shadow_def* def) {
    static const ShadowKind CONTACT = {1 << KISH_LIGHT_HEMISPHERIC,
                                       KISH_TEXT("a contact shadow needs a hemispheric light"), .fit = fit_maps,
                                       .reader = &kish_wgsl_contact_shadow, .filter = filter};
    kish_shadow_def soft = def ? *def : kish_default_shadow_def();
    soft.blended = KISH_BLENDED_SHADOW_SOFT;
    return kish_set_shadow(engine, light, &CONTACT, &soft);
}
