// Cascaded maps: the camera's frustum is cut into slices, and each gets a map around it.
#include "math/precise.h"
#include "shadow/light_space.h"

#include <math.h>

enum { EDGES = 4, CORNERS = 8 };
// A map's range of depth moves in this many steps of its slice's, so that a caster elsewhere seldom changes it.
static const float DEPTH_STEPS = 8;

// The camera's frustum, in its own space.
typedef struct Pyramid {
    f32x4 near[EDGES], far[EDGES];
} Pyramid;

static Pyramid pyramid_of(const View* camera) {
    kish_mat4 unproject = kish_create_identity_mat4();
    kish_invert_mat4(&camera->projection, &unproject);
    Pyramid pyramid;
    for (int i = 0; i < EDGES; i++) {
        float x = i & 1 ? 1 : -1, y = i & 2 ? 1 : -1;
        pyramid.near[i] = kish_widen(kish_transform_point(&unproject, (kish_vec3){x, y, 1}), 1);
        pyramid.far[i] = kish_widen(kish_transform_point(&unproject, (kish_vec3){x, y, 0}), 1);
    }
    return pyramid;
}

static void cut_slice(const Pyramid* pyramid, float start, float end, f32x4 corners[CORNERS]) {
    for (int i = 0; i < CORNERS; i++) {
        f32x4 near = pyramid->near[i % EDGES], edge = pyramid->far[i % EDGES] - near;
        corners[i] = near + edge * (((i < EDGES ? start : end) - near[2]) / edge[2]);
    }
}

static Box box_around(const f32x4 corners[CORNERS], const Affine* to_light) {
    f32x4 min = kish_apply_affine(to_light, corners[0]), max = min;
    for (int i = 1; i < CORNERS; i++) {
        f32x4 corner = kish_apply_affine(to_light, corners[i]);
        min = kish_min4(min, corner);
        max = kish_max4(max, corner);
    }
    return kish_box_between(min, max);
}

// Its size is the same wherever the camera looks.
static Box sphere_around(const f32x4 corners[CORNERS], const Affine* to_light) {
    f32x4 center = {0};
    for (int i = 0; i < CORNERS; i++) center += corners[i] / (float)CORNERS;
    float radius2 = 0;
    for (int i = 0; i < CORNERS; i++) radius2 = KISH_MAX(radius2, kish_dot4(corners[i] - center, corners[i] - center));
    float radius = ceilf(sqrtf(radius2) * 16) / 16;
    return (Box){kish_apply_affine(to_light, center), {radius, radius, radius}};
}

// It reaches back to the first caster and on to the last, and lies on whole texels, so that edges do not crawl.
static void set_cascade(Fit* fit, uint32_t layer, const Box* slice, const Box* casters) {
    f32x4 texel = slice->extent * 2 / (float)fit->def->map_size, center = slice->center;
    for (int i = 0; i < 2; i++) {
        double origin = kish_dot_dvec3(kish_dvec3_of(kish_narrow(fit->view.rows[i])), fit->nodes->origin);
        double texels = origin / (double)texel[i];
        float phase = (float)(texels - rint(texels)); // so that the texels stay put when the origin moves
        center[i] = (rintf(center[i] / texel[i] + phase) - phase) * texel[i];
    }
    f32x4 min = center - slice->extent, max = center + slice->extent;
    float step = slice->extent[2] * 2 / DEPTH_STEPS;
    min[2] = floorf(KISH_MIN(min[2], casters->center[2] - casters->extent[2]) / step) * step;
    max[2] = ceilf(KISH_MIN(max[2], casters->center[2] + casters->extent[2] + step / 4) / step) * step;
    kish_set_box_layer(fit, layer, &fit->view, min, max);
}

static void fit_cascades(Fit* fit) {
    const kish_shadow_def* def = fit->def;
    for (int i = 0; i < 3; i++) fit->view.rows[i][3] = 0; // texels count from the world's zero, wherever the light is
    Affine camera = kish_affine_of(&fit->camera->view);
    Affine to_world = kish_invert_affine(&camera), to_light = kish_multiply_affine(&fit->view, &to_world);
    Box casters = kish_measure_casters(fit->nodes, fit->casters, &fit->view);
    Pyramid pyramid = pyramid_of(fit->camera);
    float near = pyramid.near[0][2], far = pyramid.far[0][2];
    if (def->far_plane > near && def->far_plane < far) far = def->far_plane;

    ShadowUniforms* uniforms = &fit->uniforms;
    uniforms->layer_count = def->cascade_count;
    uniforms->depth_plane = camera.rows[2];
    float start = near;
    for (uint32_t i = 0; i < def->cascade_count; i++) {
        float share = (float)(i + 1) / (float)def->cascade_count, end = near + (far - near) * share;
        if (near > 0) end += (near * powf(far / near, share) - end) * def->lambda;
        f32x4 corners[CORNERS];
        cut_slice(&pyramid, start, end, corners);
        Box slice = def->stabilize ? sphere_around(corners, &to_light) : box_around(corners, &to_light);
        set_cascade(fit, i, &slice, &casters);
        uniforms->ends[i] = end;
        uniforms->blend_scales[i] = 1 / ((end - start) * KISH_MAX(def->cascade_blend, 1e-6F));
        start = end;
    }
    for (uint32_t i = def->cascade_count; i < MAX_CASCADES; i++) uniforms->ends[i] = start;
}

kish_result kish_set_cascaded_shadow(kish_engine* engine, kish_node light, const kish_shadow_def* def) {
    static const ShadowKind CASCADES = {
        1 << KISH_LIGHT_DIRECTIONAL, KISH_TEXT("a cascaded shadow needs a directional light"), .follows_camera = true,
        .fit = fit_cascades, .reader = &kish_wgsl_cascaded_shadow};
    return kish_set_shadow(engine, light, &CASCADES, def);
}
