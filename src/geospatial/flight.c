// A geospatial camera's flight from one view to another.
#include "base/listener.h"
#include "geospatial/globe.h"
#include "scene/scene.h"

// Its owner is the scene.
typedef struct Flight {
    Listener listener;
    kish_node camera;
    kish_geospatial_view from, to;
    kish_flight_def def;
    double elapsed;
} Flight;

static double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

static double ease_in_and_out(double share, void* user) {
    (void)user;
    double rest = 1 - share;
    return share < 0.5 ? 4 * share * share * share : 1 - 4 * rest * rest * rest;
}

static kish_dvec3 center_at(const Flight* flight, double share) {
    kish_dvec3 from = flight->from.center, to = flight->to.center;
    kish_dvec3 start = kish_normalize_dvec3(from), axis = kish_cross_dvec3(start, kish_normalize_dvec3(to));
    double sine = kish_length_dvec3(axis);
    double angle = atan2(sine, kish_dot_dvec3(start, kish_normalize_dvec3(to))) * share;
    if (sine < 1e-14) axis = (kish_dvec3){0, 0, 1}; // to the antipodes any way is as short, so it sets out level
    kish_dvec3 onward = kish_normalize_dvec3(kish_cross_dvec3(axis, start));
    double hop = flight->def.hop * kish_length_dvec3(kish_subtract_dvec3(to, from)) * 4 * share * (1 - share);
    double height = mix(kish_length_dvec3(from), kish_length_dvec3(to), share) + KISH_MAX(hop, 0);
    return kish_step_dvec3(kish_scale_dvec3(start, cos(angle) * height), onward, sin(angle) * height);
}

static kish_geospatial_view view_at(const Flight* flight, double share) {
    const kish_geospatial_view *from = &flight->from, *to = &flight->to;
    return (kish_geospatial_view){center_at(flight, share), mix(from->radius, to->radius, share),
                                  from->yaw + kish_wrap_angle(to->yaw - from->yaw) * share,
                                  mix(from->pitch, to->pitch, share)};
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    Flight* flight = listener;
    if (event->type != EVENT_ANIMATE || event->source != flight->listener.owner) return;
    const kish_flight_def* def = &flight->def;
    Globe* globe = kish_find_attachment(engine, kish_find_index(&engine->nodes, flight->camera), &kish_globe_type);
    bool arrived = false;
    if (globe && globe->flight == kish_id_of(flight)) {
        flight->elapsed += (double)event->delta_seconds;
        arrived = flight->elapsed >= def->seconds;
        kish_geospatial_view view =
            arrived ? flight->to : view_at(flight, def->ease(flight->elapsed / def->seconds, def->user));
        bool moved = !kish_check_view(engine, &view) && !kish_take_view(engine, globe, view);
        if (moved && !arrived) return;
    }
    kish_disown(engine, flight);
    if (def->on_end) def->on_end(engine, arrived, def->user);
}

kish_flight_def kish_default_flight_def(void) {
    return (kish_flight_def){KISH_COOKIE, .seconds = 1};
}

static kish_result check_flight(kish_engine* engine, const kish_geospatial_view* to, const kish_flight_def* def) {
    KISH_TRY(kish_check_def(engine, def));
    KISH_TRY(kish_check_view(engine, to));
    if (def->seconds >= 0 && def->hop >= 0 && isfinite(def->seconds + def->hop)) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a flight's seconds and hop must be 0 or more");
}

kish_listener kish_fly_geospatial_camera(kish_engine* engine, kish_node camera, kish_scene scene,
                                         kish_geospatial_view to, const kish_flight_def* def) {
    static const ListenerType TYPE = {.hear = hear};
    kish_flight_def settings = def ? *def : kish_default_flight_def();
    Globe* globe = kish_resolve_globe(engine, camera);
    if (!globe || !kish_resolve(engine, &kish_scene_type, scene.id) || check_flight(engine, &to, &settings))
        return (kish_listener){0};
    Flight* flight = kish_create_listener(engine, &TYPE, sizeof *flight, scene.id);
    if (!flight) return (kish_listener){0};
    if (!settings.ease) settings.ease = ease_in_and_out;
    *flight = (Flight){flight->listener, camera, globe->view, kish_limit_view(&globe->limits, to), settings};
    globe->flight = kish_id_of(flight);
    return (kish_listener){globe->flight};
}
