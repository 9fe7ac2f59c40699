// The geospatial camera: its view, its limits, and where they put its node.
#include "geospatial/globe.h"
#include "math/handedness.h"
#include "scene/camera.h"

#include <kish/node.h>

// The sine of the greatest latitude. At a pole no way is north.
static const double POLAR_SINE = 0.998749218;

static bool copy_globe(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp) {
    (void)stamp;
    Globe* copy = kish_attach(engine, node, &kish_globe_type, sizeof *copy);
    if (copy) *copy = (Globe){copy->attachment, ((const Globe*)source)->view, ((const Globe*)source)->limits};
    return copy;
}

const AttachmentType kish_globe_type = {{.name = KISH_TEXT("geospatial camera")}, copy_globe};

kish_dvec3 kish_point_on_globe(double latitude, double longitude, double radius) {
    double ring = radius * cos(latitude);
    return (kish_dvec3){ring * cos(longitude), ring * sin(longitude) * -KISH_AHEAD, radius * sin(latitude)};
}

Globe* kish_resolve_globe(kish_engine* engine, kish_node camera) {
    uint32_t node = kish_resolve_node(engine, camera);
    Globe* globe = kish_find_attachment(engine, node, &kish_globe_type);
    if (node && !globe) KISH_FAIL(engine, KISH_ERROR_INVALID_HANDLE, "the node is no geospatial camera");
    return globe;
}

kish_result kish_check_view(kish_engine* engine, const kish_geospatial_view* view) {
    KISH_TRY(kish_check_doubles(engine, view, sizeof *view, KISH_TEXT("the view")));
    if (kish_length_dvec3(view->center) > 0) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                     "the view's centre cannot be the planet's: no way is up there");
}

static kish_dvec3 keep_from_poles(kish_dvec3 center) {
    double length = kish_length_dvec3(center);
    if (fabs(center.z) <= length * POLAR_SINE) return center;
    double ring = length * sqrt(1 - POLAR_SINE * POLAR_SINE), longitude = atan2(center.y, center.x);
    return (kish_dvec3){ring * cos(longitude), ring * sin(longitude), copysign(length * POLAR_SINE, center.z)};
}

static double greatest_pitch(const kish_geospatial_limits* limits, const kish_geospatial_view* view) {
    double radii = view->radius / limits->planet_radius, fade = 0;
    if (limits->tilt_fade_end > 0 && radii > limits->tilt_fade_start) {
        fade = radii >= limits->tilt_fade_end
                   ? 1
                   : (radii - limits->tilt_fade_start) / (limits->tilt_fade_end - limits->tilt_fade_start);
    }
    double faded = limits->max_pitch + (limits->min_pitch - limits->max_pitch) * fade;

    // The law of cosines, in the triangle of the planet's centre, the view's and the eye.
    double floor = limits->planet_radius + limits->min_altitude, center = kish_length_dvec3(view->center);
    double cosine = ((floor - center) * (floor + center) - view->radius * view->radius) / (2 * center * view->radius);
    double clear = acos(KISH_CLAMP(cosine, -1, 1));
    return KISH_MAX(KISH_MIN(faded, clear), limits->min_pitch);
}

kish_geospatial_view kish_limit_view(const kish_geospatial_limits* limits, kish_geospatial_view view) {
    view.center = keep_from_poles(view.center);
    view.radius = KISH_CLAMP(view.radius, limits->min_radius, limits->max_radius);
    double yaw = kish_wrap_angle(view.yaw), most = greatest_pitch(limits, &view);
    view.yaw = KISH_CLAMP(yaw, limits->min_yaw, limits->max_yaw);
    view.pitch = KISH_CLAMP(view.pitch, limits->min_pitch, most);
    return view;
}

Stance kish_stance_of(const kish_geospatial_view* view) {
    kish_dvec3 sky = kish_normalize_dvec3(view->center);
    kish_dvec3 across = kish_normalize_dvec3(kish_cross_dvec3(sky, (kish_dvec3){0, 0, 1}));
    kish_dvec3 north = kish_cross_dvec3(across, sky), east = kish_scale_dvec3(across, KISH_AHEAD);
    double sin_yaw = sin(view->yaw), cos_yaw = cos(view->yaw), sin_pitch = sin(view->pitch),
           cos_pitch = cos(view->pitch);
    Stance stance;
    stance.heading = kish_step_dvec3(kish_scale_dvec3(north, cos_yaw), east, sin_yaw);
    stance.right = kish_step_dvec3(kish_scale_dvec3(east, cos_yaw), north, -sin_yaw);
    stance.ahead = kish_step_dvec3(kish_scale_dvec3(stance.heading, sin_pitch), sky, -cos_pitch);
    stance.up = kish_step_dvec3(kish_scale_dvec3(stance.heading, cos_pitch), sky, sin_pitch);
    stance.eye = kish_step_dvec3(view->center, stance.ahead, -view->radius);
    return stance;
}

kish_result kish_take_view(kish_engine* engine, Globe* globe, kish_geospatial_view view) {
    view = kish_limit_view(&globe->limits, view);
    Stance stance = kish_stance_of(&view);
    kish_node camera = kish_handle_of(&engine->nodes, globe->attachment.node);
    KISH_TRY(kish_set_anchor(engine, camera, stance.eye));
    const kish_dvec3 axes[] = {stance.right, stance.up, kish_scale_dvec3(stance.ahead, KISH_AHEAD)};
    kish_mat4 turn = {.m[15] = 1};
    for (int i = 0; i < 3; i++) ((f32x4*)turn.m)[i] = kish_widen(kish_round_dvec3(axes[i]), 0);
    globe->view = view;
    return kish_set_rotation(engine, camera, kish_decompose_mat4(&turn).rotation);
}

kish_node kish_create_geospatial_camera(kish_engine* engine, double planet_radius) {
    if (!(planet_radius >= 1e-6 && planet_radius <= 1e18)) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a planet's radius must be from 1e-6 to 1e18");
        return (kish_node){0};
    }
    kish_node camera = kish_create_arc_rotate_camera(engine, 0, 0, 0, (kish_vec3){0});
    if (!camera.id) return camera;
    kish_lens lens = kish_get_lens(engine, camera);
    lens.near_plane = (float)KISH_MIN(1, planet_radius / 100);
    lens.far_plane = (float)planet_radius * 16;
    kish_set_lens(engine, camera, lens);
    Globe* globe = kish_attach(engine, (uint32_t)camera.id, &kish_globe_type, sizeof *globe);
    if (globe) {
        globe->limits = (kish_geospatial_limits){
            .cookie = KISH_COOKIE,
            .planet_radius = planet_radius,
            .min_radius = KISH_MIN(10, planet_radius / 10),
            .max_radius = planet_radius * 4,
            .min_pitch = 0.001,
            .max_pitch = HALF_TURN / 2 - 0.01,
            .min_yaw = -HALF_TURN,
            .max_yaw = HALF_TURN,
            .tilt_fade_start = 2,
            .tilt_fade_end = 4,
        };
        if (!kish_take_view(engine, globe, (kish_geospatial_view){{planet_radius}, planet_radius * 4})) return camera;
    }
    kish_remove_node(engine, (uint32_t)camera.id);
    return (kish_node){0};
}

kish_result kish_set_geospatial_view(kish_engine* engine, kish_node camera, kish_geospatial_view view) {
    Globe* globe = kish_resolve_globe(engine, camera);
    if (!globe) return kish_failure(engine);
    KISH_TRY(kish_check_view(engine, &view));
    KISH_TRY(kish_take_view(engine, globe, view));
    globe->flight = 0;
    return KISH_OK;
}

kish_geospatial_view kish_get_geospatial_view(kish_engine* engine, kish_node camera) {
    const Globe* globe = kish_resolve_globe(engine, camera);
    return globe ? globe->view : (kish_geospatial_view){0};
}

kish_result kish_set_geospatial_limits(kish_engine* engine, kish_node camera, const kish_geospatial_limits* limits) {
    Globe* globe = kish_resolve_globe(engine, camera);
    if (!globe) return kish_failure(engine);
    if (!limits) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the limits are NULL");
    KISH_TRY(kish_check_def(engine, limits));
    KISH_TRY(kish_check_doubles(engine, &limits->planet_radius,
                                sizeof *limits - offsetof(kish_geospatial_limits, planet_radius),
                                KISH_TEXT("a limit")));
    if (limits->planet_radius <= 0 || limits->min_radius <= 0 || limits->min_radius > limits->max_radius ||
        limits->min_pitch > limits->max_pitch || limits->min_yaw > limits->max_yaw ||
        limits->tilt_fade_start > limits->tilt_fade_end) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the limits need positive radii, and no minimum or start beyond its maximum or end");
    }
    globe->limits = *limits;
    return kish_take_view(engine, globe, globe->view);
}

kish_geospatial_limits kish_get_geospatial_limits(kish_engine* engine, kish_node camera) {
    const Globe* globe = kish_resolve_globe(engine, camera);
    return globe ? globe->limits : (kish_geospatial_limits){0};
}
