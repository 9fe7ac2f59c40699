// One map with a percentage-closer filter, for a directional or a spot light.
#include "math/handedness.h"
#include "shadow/light_space.h"

// A flat map cannot see a half space.
static const float WIDEST_ANGLE = 2.9F;
// Reversed depth in floats keeps its precision over this range.
static const float NEAREST_SHARE = 1e-4F;

static void fit_cone(Fit* fit) {
    float near = fit->def->near_plane, far = fit->def->far_plane;
    Box box = near > 0 && far > 0 ? (Box){0} : kish_measure_casters(fit->nodes, fit->casters, &fit->view);
    if (far == 0) far = 2 * KISH_MAX(box.center[2] + box.extent[2], KISH_MAX(near, NEAREST_SHARE));
    if (near == 0) {
        near = KISH_CLAMP((box.center[2] - box.extent[2]) / 2, far * NEAREST_SHARE, far / 2);
        fit->uniforms.bias *= near / far; // or it would grow without bound as a caster nears the light
    }
    kish_mat4 projection =
        KISH_FLIP_PROJECTION(kish_create_perspective_mat4(KISH_MIN(fit->light->angle, WIDEST_ANGLE), 1, near, far));
    kish_set_layer(fit, 0, &fit->view, &projection);
}

static void fit_map(Fit* fit) {
    if (fit->light->type == KISH_LIGHT_SPOT) {
        fit_cone(fit);
    } else {
        kish_fit_around_casters(fit, 1);
    }
}

kish_result kish_set_pcf_shadow(kish_engine* engine, kish_node light, const kish_shadow_def* def) {
    static const ShadowKind PCF = {1 << KISH_LIGHT_DIRECTIONAL | 1 << KISH_LIGHT_SPOT,
                                   KISH_TEXT("a PCF shadow needs a directional or a spot light"), .fit = fit_map,
                                   .reader = &kish_wgsl_pcf_shadow};
    return kish_set_shadow(engine, light, &PCF, def);
}
