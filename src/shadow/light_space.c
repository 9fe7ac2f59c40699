#include "shadow/light_space.h"

#include "math/projection.h"
#include "scene/light.h"

#include <float.h>
#include <math.h>

// Babylon.js's, which leaves room for the filters: on each side, as a share of the casters' width.
static const float MARGIN = 0.1F;

static Affine view_from(f32x4 position, kish_vec3 direction) {
    bool upright = fabsf(direction.x) + fabsf(direction.z) < 1e-6F;
    kish_mat4 view =
        kish_view_along(kish_narrow(position), direction, upright ? (kish_vec3){0, 0, 1} : (kish_vec3){0, 1, 0});
    return kish_affine_of(&view);
}

Fit kish_begin_fit(const Nodes* nodes, const Shadow* shadow, const View* camera) {
    const kish_shadow_def* def = &shadow->def;
    const kish_light* light = &((const Light*)nodes->contents.items[shadow->attachment.node].component)->settings;
    const Affine* world = &kish_worlds(nodes)[shadow->attachment.node];
    f32x4 position = kish_affine_column(world, 3);
    kish_vec3 direction = kish_normalize_vec3(kish_narrow(kish_apply_affine(world, kish_widen(light->direction, 0))));
    if (light->type == KISH_LIGHT_HEMISPHERIC) direction = kish_scale_vec3(direction, -1);
    ShadowUniforms uniforms = {
        .source = light->type == KISH_LIGHT_SPOT ? position : -kish_widen(direction, 0),
        .slope_bias = def->slope_bias,
        .normal_bias = def->normal_bias,
        .world_bias = def->world_bias,
        .darkness = def->darkness,
        .edge_falloff = def->edge_falloff,
        .bias = def->bias / 2, // Babylon.js's is for depth from -1 to 1
        .least_depth = def->far_plane > 0 ? 0 : -FLT_MAX,
        .depth_scale = def->depth_scale,
        .layer_count = 1,
    };
    return (Fit){def, light, view_from(position, direction), camera, nodes, &shadow->casters, .uniforms = uniforms};
}

void kish_set_layer(Fit* fit, uint32_t layer, const Affine* view, const kish_mat4* projection) {
    View* out = &fit->layers[layer];
    Affine place = kish_invert_affine(view);
    *out = (View){.eye = kish_narrow(kish_affine_column(&place, 3)),
                  .view = kish_affine_to_mat4(view),
                  .projection = *projection,
                  .size = {fit->def->map_size, fit->def->map_size}};
    fit->uniforms.matrices[layer] = out->view_projection = kish_multiply_mat4(projection, &out->view);
}

void kish_set_box_layer(Fit* fit, uint32_t layer, const Affine* view, f32x4 min, f32x4 max) {
    f32x4 size = kish_max4(max - min, (f32x4){1e-9F, 1e-9F, 1e-9F});
    kish_mat4 projection = {{[0] = 2 / size[0],
                             [5] = 2 / size[1],
                             [10] = -1 / size[2],
                             [12] = -(min[0] + max[0]) / size[0],
                             [13] = -(min[1] + max[1]) / size[1],
                             [14] = max[2] / size[2],
                             [15] = 1}};
    kish_set_layer(fit, layer, view, &projection);
}

void kish_fit_around_casters(Fit* fit, float depths) {
    Box box = kish_measure_casters(fit->nodes, fit->casters, &fit->view);
    f32x4 reach = box.extent * (1 + 2 * MARGIN);
    reach[2] += (reach[0] + reach[1]) * MARGIN; // a flat caster needs some depth too
    f32x4 min = box.center - reach, max = box.center + reach;
    if (fit->def->near_plane > 0) min[2] = fit->def->near_plane;
    max[2] = fit->def->far_plane > 0 ? fit->def->far_plane : min[2] + (max[2] - min[2]) * depths;
    kish_set_box_layer(fit, 0, &fit->view, min, max);
}
