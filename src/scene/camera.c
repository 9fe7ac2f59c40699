#include "scene/camera.h"

#include "math/projection.h"
#include "scene/precision.h"

#include <kish/node.h>
#include <kish/scene.h>
#include <math.h>

const ObjectType kish_camera_type = {KISH_TEXT("camera"), kish_finish_component};

static const kish_lens DEFAULT_LENS = {.fov = 0.8F, .near_plane = 0.1F, .far_plane = 1000};

kish_result kish_set_orbit(kish_engine* engine, kish_node handle, kish_orbit orbit) {
    Camera* camera = kish_resolve_component(engine, &kish_camera_type, handle);
    if (!camera) return kish_failure(engine);
    // By angles, not by looking at the target, so that the view stays defined at the poles.
    float ring = sinf(orbit.beta);
    kish_vec3 outward = {cosf(orbit.alpha) * ring, cosf(orbit.beta), sinf(orbit.alpha) * ring};
    kish_transform transform = {
        .position = kish_add_vec3(orbit.target, kish_scale_vec3(outward, orbit.radius)),
        .rotation =
            kish_quat_from_euler((KISH_PI / 2 - orbit.beta) * KISH_AHEAD, -KISH_PI / 2 * KISH_AHEAD - orbit.alpha, 0),
        .scaling = {1, 1, 1},
    };
    KISH_TRY(kish_set_transform(engine, handle, &transform));
    camera->orbit = orbit;
    return KISH_OK;
}

kish_orbit kish_get_orbit(kish_engine* engine, kish_node handle) {
    const Camera* camera = kish_resolve_component(engine, &kish_camera_type, handle);
    return camera ? camera->orbit : (kish_orbit){0};
}

kish_node kish_create_arc_rotate_camera(kish_engine* engine, float alpha, float beta, float radius, kish_vec3 target) {
    kish_orbit orbit = {alpha, beta, radius, target};
    uint32_t node = 0;
    if (kish_check_finite(engine, &orbit, sizeof orbit, KISH_TEXT("the camera's place"))) return (kish_node){0};
    Camera* camera = kish_add_component_node(engine, &kish_camera_type, sizeof *camera, &node);
    if (!camera) return (kish_node){0};
    camera->lens = DEFAULT_LENS;
    kish_node handle = kish_handle_of(&engine->nodes, node);
    kish_set_orbit(engine, handle, orbit);
    return handle;
}

static kish_orbit orbit_between(kish_vec3 position, kish_vec3 target) {
    kish_vec3 outward = kish_subtract_vec3(position, target);
    float ring = sqrtf(outward.x * outward.x + outward.z * outward.z);
    float radius = kish_length_vec3(outward);
    return (kish_orbit){ring > 0 ? atan2f(outward.z, outward.x) : -KISH_PI / 2,
                        radius > 0 ? atan2f(ring, outward.y) : KISH_PI / 2, radius, target};
}

kish_result kish_look_at(kish_engine* engine, kish_node camera, kish_vec3 target) {
    if (!kish_resolve_component(engine, &kish_camera_type, camera)) return kish_failure(engine);
    kish_vec3 position = kish_get_position(engine, camera);
    KISH_TRY(kish_set_orbit(engine, camera, orbit_between(position, target)));
    return kish_set_position(engine, camera, position); // exactly, without the angles' rounding
}

kish_node kish_create_free_camera(kish_engine* engine, kish_vec3 position, kish_vec3 target) {
    kish_orbit orbit = orbit_between(position, target);
    kish_node camera = kish_create_arc_rotate_camera(engine, orbit.alpha, orbit.beta, orbit.radius, target);
    if (camera.id) kish_set_position(engine, camera, position);
    return camera;
}

kish_node kish_create_default_camera(kish_engine* engine, kish_scene scene) {
    kish_bounds bounds = kish_get_scene_bounds(engine, scene);
    kish_vec3 size = kish_subtract_vec3(bounds.max, bounds.min);
    kish_vec3 center = kish_add_vec3(bounds.min, kish_scale_vec3(size, 0.5F));
    float radius = kish_length_vec3(size) * 1.5F;
    if (!(radius < INFINITY)) center = (kish_vec3){0};
    if (!(radius < INFINITY && radius > 0)) radius = 1;

    kish_node camera = kish_create_arc_rotate_camera(engine, -KISH_PI / 2, KISH_PI / 2, radius, center);
    if (!camera.id) return camera;
    kish_set_lens(engine, camera, (kish_lens){DEFAULT_LENS.fov, radius * 0.01F, .far_plane = radius * 1000});
    const Precision* precision = engine->nodes.precision; // the bounds count from the origin
    bool placed = !precision || !precision->set_anchor(engine, camera, engine->nodes.origin);
    if (placed && !kish_set_camera(engine, scene, camera)) return camera;
    kish_remove_node(engine, (uint32_t)camera.id);
    return (kish_node){0};
}

kish_result kish_set_lens(kish_engine* engine, kish_node handle, kish_lens lens) {
    Camera* camera = kish_resolve_component(engine, &kish_camera_type, handle);
    if (!camera) return kish_failure(engine);
    KISH_TRY(kish_check_finite(engine, &lens, sizeof lens, KISH_TEXT("the lens")));
    bool sees = lens.orthographic_height > 0 ||
                (lens.orthographic_height == 0 && lens.fov > 0 && lens.fov < KISH_PI && lens.near_plane > 0);
    if (!sees || lens.far_plane <= lens.near_plane) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "a lens needs near_plane < far_plane, and either a positive orthographic_height or "
                         "0 < fov < pi and 0 < near_plane");
    }
    camera->lens = lens;
    return KISH_OK;
}

kish_lens kish_get_lens(kish_engine* engine, kish_node handle) {
    const Camera* camera = kish_resolve_component(engine, &kish_camera_type, handle);
    return camera ? camera->lens : DEFAULT_LENS;
}

// From the node's axes rather than its inverse, so that a scaled or mirrored parent does not distort the view.
kish_mat4 kish_get_view_matrix(kish_engine* engine, kish_node camera) {
    kish_update_transforms(engine);
    const Affine* world = &kish_worlds(&engine->nodes)[kish_resolve_node(engine, camera)];
    return KISH_FLIP_VIEW(kish_view_along(kish_narrow(kish_affine_column(world, 3)),
                                          kish_narrow(kish_affine_column(world, 2) * KISH_AHEAD),
                                          kish_narrow(kish_affine_column(world, 1))));
}

kish_mat4 kish_get_projection_matrix(kish_engine* engine, kish_node handle, float aspect) {
    const Camera* camera = kish_resolve_component(engine, &kish_camera_type, handle);
    if (camera && camera->project) return KISH_FLIP_PROJECTION(camera->project(camera));
    return KISH_FLIP_PROJECTION(kish_project_lens(camera ? camera->lens : DEFAULT_LENS, aspect));
}
