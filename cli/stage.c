#include "stage.h"

#include "model.h"
#include "pose.h"
#include "text.h"

#include <math.h>
#include <string.h>

static const float THREE_QUARTER_ALPHA = 1.05F, THREE_QUARTER_BETA = 1.2F;
static const float FRAME_FILL = 0.92F; // how much of the picture the bounds may span

// Gives `orbit` the least radius from which the picture holds all corners of the bounds.
static float closest_radius(kish_orbit orbit, kish_bounds bounds, float fov, float aspect) {
    kish_vec3 outward = {cosf(orbit.alpha) * sinf(orbit.beta), cosf(orbit.beta), sinf(orbit.alpha) * sinf(orbit.beta)};
    kish_mat4 view = kish_create_look_at_mat4((kish_vec3){0}, kish_scale_vec3(outward, -1), (kish_vec3){0, 1, 0});
    float slope = tanf(fov / 2) * FRAME_FILL, radius = 0;
    for (int i = 0; i < 8; i++) {
        kish_vec3 seen = kish_transform_point(&view, kish_subtract_vec3(corner_of(bounds, i), orbit.target));
        radius = fmaxf(radius, fmaxf(fabsf(seen.x) / aspect, fabsf(seen.y)) / slope - seen.z);
    }
    return radius > 0 ? radius : 1;
}

static kish_result place_camera(Stage* stage, const Options* options, kish_bounds bounds) {
    kish_engine* engine = stage->engine;
    if (bounds.min.x > bounds.max.x) {
        complain("warning: %s: its scene has nothing to draw", options->model);
        bounds = (kish_bounds){0};
    }
    stage->camera = kish_create_arc_rotate_camera(engine, 0, 0, 1, (kish_vec3){0});
    kish_lens lens = kish_get_lens(engine, stage->camera);
    kish_orbit orbit = {options->orbit.value.x, options->orbit.value.y, options->orbit.value.z, options->target.value};
    if (!options->target.given) orbit.target = kish_scale_vec3(kish_add_vec3(bounds.min, bounds.max), 0.5F);
    if (!options->orbit.given) {
        orbit.alpha = THREE_QUARTER_ALPHA;
        orbit.beta = THREE_QUARTER_BETA;
        orbit.radius =
            closest_radius(orbit, bounds, lens.fov, (float)options->size.width / (float)options->size.height);
    }
    lens.near_plane = orbit.radius * 0.01F;
    lens.far_plane = orbit.radius * 100;
    kish_result result = kish_set_orbit(engine, stage->camera, orbit);
    if (!result) result = kish_set_lens(engine, stage->camera, lens);
    return result ? result : kish_set_camera(engine, stage->scene, stage->camera);
}

static kish_result add_light(const Stage* stage, const char* name) {
    kish_engine* engine = stage->engine;
    if (name && strcmp(name, "none") == 0) {
        return kish_add_to_scene(engine, stage->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    }
    bool studio = !name || strcmp(name, "studio") == 0;
    kish_environment environment =
        studio ? kish_create_studio_environment(engine) : kish_start_loading_any_environment(engine, name, NULL);
    return kish_set_environment(engine, stage->scene, environment);
}

kish_result set_stage(Stage* stage, const Options* options) {
    kish_engine* engine = stage->engine;
    stage->scene = kish_create_scene(engine, stage->surface);
    if (!stage->scene.id) return kish_get_error(engine)->code;
    stage->model = start_loading_model(engine, options->model, options, NULL);
    kish_node root = kish_get_asset_root(engine, stage->model);
    kish_result result = kish_add_to_scene(engine, stage->scene, root);
    if (!result) result = add_light(stage, options->environment);
    if (!result) result = kish_wait_for_loads(engine);
    if (!result && !options->environment && kish_has_gltf_environment(engine, root)) {
        result = kish_use_gltf_environment(engine, stage->scene, root);
    }
    if (!result && options->variant) result = kish_select_variant(engine, root, options->variant);
    if (!result) result = kish_set_image_processing(engine, stage->scene, &options->processing);
    if (result) return result;

    // A given camera looks at the same point whatever the time, so that a series of pictures holds still.
    kish_bounds unposed = options->orbit.given ? measure_unposed(engine, root) : (kish_bounds){0};
    result = pose_model(engine, root, options);
    if (result) return result;
    return place_camera(stage, options, options->orbit.given ? unposed : kish_get_world_bounds(engine, root));
}
