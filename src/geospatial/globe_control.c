// Dragging, turning and zooming a globe. It works on the planet's sphere, so it needs no meshes.
#include "control/control.h"
#include "geospatial/globe.h"
#include "gpu/surface.h"
#include "scene/scene.h"

#include <kish/camera.h>

enum { KEY_MINUS = 45, KEY_PLUS = 46, KEYPAD_MINUS = 86, KEYPAD_PLUS = 87, MAX_HOLD_STEPS = 8 };
// What a held key does in a second: radians of turn, and radii over the ground. The zoom's is a push for kish_coast.
static const double KEY_TURN = 1.5, KEY_PAN = 0.6;
static const float KEY_ZOOM = 0.004F;
static const float DOUBLE_CLICK_SECONDS = 0.4F, DOUBLE_CLICK_POINTS = 8;

typedef struct GlobeControl {
    Control control;
    kish_geospatial_control_def def;
    f32x4 pointer; // in points
    f32x4 drag;    // that is to turn the camera
    f32x4 zoom;    // the speed of the radius's logarithm
    float pinch;
    bool zooms_at_pointer;
    uint64_t flight; // the latest that it knows of

    bool grabbing, pulled; // whether the pointer holds the ground, and has moved since the last frame
    kish_dvec3 grabbed;
    f32x4 clicked;
    float since_click; // in seconds
} GlobeControl;

// A point of the picture: its ray in the view's space, as a start and a direction with a Z of 1.
typedef struct Sight {
    double start[2], slope[2];
} Sight;

static Sight sight_of(kish_engine* engine, const GlobeControl* self) {
    const Surface* surface = kish_surface_of(engine, kish_find(engine, NULL, self->control.listener.owner));
    float width = (float)KISH_MAX(surface->size.width, 1), height = (float)KISH_MAX(surface->size.height, 1);
    f32x4 at = self->pointer * kish_get_pixel_density(engine, (kish_surface){surface->object.id});
    const float clip[] = {at[0] / width * 2 - 1, 1 - at[1] / height * 2};
    kish_mat4 projection = kish_get_projection_matrix(engine, self->control.camera, width / height);
    const float* m = projection.m;
    Sight sight;
    for (size_t i = 0; i < 2; i++) {
        sight.start[i] = (double)((clip[i] * m[15] - m[12 + i]) / m[5 * i]);
        sight.slope[i] = (double)((clip[i] * m[11] - m[8 + i]) * m[11] / m[5 * i]);
    }
    return sight;
}

// Where the ray meets the planet. If it does not, the result is false, and `ground` is below its nearest point.
static bool find_ground(const Globe* globe, const kish_geospatial_view* view, const Sight* sight, kish_dvec3* ground) {
    Stance stance = kish_stance_of(view);
    kish_dvec3 start =
        kish_step_dvec3(kish_step_dvec3(stance.eye, stance.right, sight->start[0]), stance.up, sight->start[1]);
    kish_dvec3 ray = kish_normalize_dvec3(
        kish_step_dvec3(kish_step_dvec3(stance.ahead, stance.right, sight->slope[0]), stance.up, sight->slope[1]));
    double radius = globe->limits.planet_radius, middle = -kish_dot_dvec3(start, ray);
    double passing = kish_length_dvec3(kish_step_dvec3(start, ray, middle));
    double way = middle - sqrt(KISH_MAX((radius - passing) * (radius + passing), 0));
    *ground = kish_scale_dvec3(kish_normalize_dvec3(kish_step_dvec3(start, ray, KISH_MAX(way, 0))), radius);
    return passing <= radius && way >= 0;
}

// Turns `point` about the planet's centre, by the shortest turn from one direction to another.
static kish_dvec3 carry(kish_dvec3 point, kish_dvec3 from, kish_dvec3 to) {
    kish_dvec3 start = kish_normalize_dvec3(from), middle = kish_step_dvec3(start, kish_normalize_dvec3(to), 1);
    middle = kish_normalize_dvec3(middle);
    point = kish_step_dvec3(point, start, -2 * kish_dot_dvec3(point, start)); // two mirrorings make a turn
    return kish_step_dvec3(point, middle, -2 * kish_dot_dvec3(point, middle));
}

// Moves the centre until `ground` is in sight. North stays where it is in the picture, so each step is a little off.
static void hold(const Globe* globe, kish_geospatial_view* view, const Sight* sight, kish_dvec3 ground) {
    kish_geospatial_view trial = *view;
    double least = (double)INFINITY;
    for (int i = 0; i < MAX_HOLD_STEPS; i++) {
        trial = kish_limit_view(&globe->limits, trial);
        kish_dvec3 seen;
        find_ground(globe, &trial, sight, &seen);
        double miss = kish_length_dvec3(kish_subtract_dvec3(seen, ground));
        if (!(miss < least)) return; // as near a pole
        least = miss;
        view->center = trial.center;
        trial.center = carry(trial.center, seen, ground);
    }
}

static bool is_down(const GlobeControl* self, int key, int other) {
    return self->control.keys_down[key] || self->control.keys_down[other];
}

static void press(kish_engine* engine, GlobeControl* self, const Globe* globe) {
    Sight sight = sight_of(engine, self);
    self->grabbing = find_ground(globe, &globe->view, &sight, &self->grabbed);
    bool again = self->since_click < DOUBLE_CLICK_SECONDS &&
                 !kish_any4(kish_abs4(self->pointer - self->clicked) > DOUBLE_CLICK_POINTS);
    self->clicked = self->pointer;
    self->since_click = again ? INFINITY : 0;
    if (!again || !self->grabbing || self->def.double_click_seconds <= 0) return;
    self->grabbing = false;
    kish_geospatial_view to = globe->view;
    to.center = self->grabbed;
    kish_flight_def flight = kish_default_flight_def();
    flight.seconds = (double)self->def.double_click_seconds;
    kish_fly_geospatial_camera(engine, self->control.camera, (kish_scene){self->control.listener.owner}, to, &flight);
}

static void take_input(kish_engine* engine, GlobeControl* self, const Globe* globe, const kish_input* input) {
    if (input->type == KISH_INPUT_WHEEL || input->type == KISH_INPUT_PINCH) {
        if (input->type == KISH_INPUT_WHEEL) self->zoom[0] += input->dy / self->def.wheel_precision;
        if (input->type == KISH_INPUT_PINCH && input->dx > 0) self->pinch *= input->dx;
        self->zooms_at_pointer = self->def.zooms_to_cursor && self->pointer[2] > 0;
    }
    if (input->type > KISH_INPUT_POINTER_MOVE) return;
    self->pointer = (f32x4){input->x, input->y, 1}; // the third lane says that it has been seen
    bool pans = input->buttons == KISH_BUTTON_LEFT && !is_down(self, KISH_KEY_LEFT_CONTROL, KISH_KEY_RIGHT_CONTROL);
    if (input->type == KISH_INPUT_POINTER_MOVE && pans) {
        self->pulled = self->grabbing;
    } else if (input->type == KISH_INPUT_POINTER_MOVE && input->buttons) {
        self->drag += (f32x4){input->dx, input->dy};
    } else if (input->type == KISH_INPUT_POINTER_DOWN && pans) {
        press(engine, self, globe);
    }
    if (!pans) self->grabbing = false;
}

static void follow_keys(const GlobeControl* self, kish_geospatial_view* view, double across, double along) {
    if (is_down(self, KISH_KEY_LEFT_CONTROL, KISH_KEY_RIGHT_CONTROL)) {
        view->yaw += across * KEY_TURN;
        view->pitch += along * KEY_TURN;
        return;
    }
    Stance stance = kish_stance_of(view);
    double pace = view->radius * KEY_PAN;
    kish_dvec3 goal = kish_step_dvec3(view->center, stance.right, across * pace);
    view->center = carry(view->center, view->center, kish_step_dvec3(goal, stance.heading, along * pace));
}

static void move(kish_engine* engine, GlobeControl* self, Globe* globe, float delta_seconds) {
    self->since_click += delta_seconds;
    float push = (float)(is_down(self, KEY_MINUS, KEYPAD_MINUS) - is_down(self, KEY_PLUS, KEYPAD_PLUS)) * KEY_ZOOM;
    if (push != 0) self->zooms_at_pointer = false;
    float zoom = expf(kish_coast(&self->zoom, (f32x4){push}, self->def.zoom_inertia, delta_seconds)[0]) / self->pinch;
    f32x4 keys = (f32x4){kish_key_axis(&self->control, KISH_KEY_LEFT, KISH_KEY_RIGHT),
                         kish_key_axis(&self->control, KISH_KEY_DOWN, KISH_KEY_UP)} *
                 delta_seconds;
    f32x4 turn = self->drag / self->def.angular_sensibility;
    if (zoom == 1 && !self->pulled && !kish_any4((keys != 0) | (turn != 0))) return;

    kish_geospatial_view view = globe->view;
    Sight sight = sight_of(engine, self);
    kish_dvec3 ground = self->grabbed;
    bool holds = self->pulled || self->grabbing ||
                 (zoom != 1 && self->zooms_at_pointer && find_ground(globe, &view, &sight, &ground));
    view.radius *= (double)zoom;
    if (holds) hold(globe, &view, &sight, ground);
    view.yaw += (double)turn[0];
    view.pitch += (double)turn[1];
    if (kish_any4(keys != 0)) follow_keys(self, &view, (double)keys[0], (double)keys[1]);
    kish_set_geospatial_view(engine, self->control.camera, view);
    self->pulled = false;
    self->drag = (f32x4){0};
    self->pinch = 1;
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    GlobeControl* self = listener;
    if (!kish_concerns_control(engine, &self->control, event)) return;
    Globe* globe = kish_resolve_globe(engine, self->control.camera);
    if (globe->flight && globe->flight != self->flight) {
        self->flight = globe->flight;
        self->zoom = (f32x4){0}; // or what is left of it would end the flight
    }
    if (event->input) {
        take_input(engine, self, globe, event->input);
    } else {
        move(engine, self, globe, event->delta_seconds);
    }
}

kish_geospatial_control_def kish_default_geospatial_control_def(void) {
    return (kish_geospatial_control_def){
        .cookie = KISH_COOKIE,
        .zoom_inertia = 0.9F,
        .angular_sensibility = 500 / KISH_PI,
        .wheel_precision = 5000,
        .double_click_seconds = 1,
        .zooms_to_cursor = true,
    };
}

kish_listener kish_attach_geospatial_control(kish_engine* engine, kish_node camera, kish_scene scene,
                                             const kish_geospatial_control_def* def) {
    static const ListenerType TYPE = {.hear = hear};
    kish_geospatial_control_def settings = def ? *def : kish_default_geospatial_control_def();
    if (!kish_resolve_globe(engine, camera)) return (kish_listener){0};
    if (settings.cookie == KISH_COOKIE && settings.angular_sensibility * settings.wheel_precision == 0) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a sensibility or precision is zero");
        return (kish_listener){0};
    }
    GlobeControl* self = kish_create_control(engine, &TYPE, sizeof *self, camera, scene, &settings,
                                             offsetof(kish_geospatial_control_def, zooms_to_cursor));
    if (!self) return (kish_listener){0};
    self->def = settings;
    self->pinch = 1;
    self->since_click = INFINITY;
    return (kish_listener){kish_id_of(self)};
}
