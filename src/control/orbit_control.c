#include "base/error.h"
#include "control/control.h"
#include "math/handedness.h"
#include "scene/precision.h"

#include <kish/camera.h>
#include <math.h>

// Babylon.js's speeds for a held arrow key, in radians and radii.
static const float KEY_TURN = 0.01F, KEY_PAN = 0.002F;

typedef struct OrbitControl {
    Control control;
    kish_orbit_control_def def;
    f32x4 turn; // the speeds of alpha, beta and the radius's logarithm
    f32x4 pan;  // to the right and up, in radii
    float pinch;
} OrbitControl;

static bool holds_control_key(const OrbitControl* self) {
    return self->control.keys_down[KISH_KEY_LEFT_CONTROL] || self->control.keys_down[KISH_KEY_RIGHT_CONTROL];
}

static void take_input(OrbitControl* self, const kish_input* input) {
    if (input->type == KISH_INPUT_WHEEL) self->turn[2] += input->dy / self->def.wheel_precision;
    if (input->type == KISH_INPUT_PINCH && input->dx > 0) self->pinch *= input->dx;
    if (input->type != KISH_INPUT_POINTER_MOVE || !input->buttons) return;
    if (input->buttons == KISH_BUTTON_LEFT && !holds_control_key(self)) {
        self->turn -= (f32x4){input->dx, input->dy} / self->def.angular_sensibility;
    } else {
        self->pan += (f32x4){-input->dx, input->dy} / self->def.panning_sensibility;
    }
}

static void move(kish_engine* engine, OrbitControl* self, float delta_seconds) {
    const kish_orbit_control_def* def = &self->def;
    f32x4 keys = {kish_key_axis(&self->control, KISH_KEY_LEFT, KISH_KEY_RIGHT),
                  kish_key_axis(&self->control, KISH_KEY_DOWN, KISH_KEY_UP)};
    bool keys_pan = holds_control_key(self);
    f32x4 turn =
        kish_coast(&self->turn, keys * (f32x4){1, -1} * (keys_pan ? 0 : KEY_TURN), def->inertia, delta_seconds);
    f32x4 pan = kish_coast(&self->pan, keys * (keys_pan ? KEY_PAN : 0), def->inertia, delta_seconds);
    if (!kish_any4((turn != 0) | (pan != 0)) && self->pinch == 1) return;

    kish_lens lens = kish_get_lens(engine, self->control.camera);
    kish_orbit orbit = kish_get_orbit(engine, self->control.camera);
    orbit.alpha += turn[0] * KISH_AHEAD;
    orbit.beta = KISH_CLAMP(orbit.beta + turn[1], def->min_beta, def->max_beta);

    // A limit stops zooming past it, but does not pull in a camera that was placed beyond it.
    float nearest = def->min_radius > 0 ? def->min_radius : KISH_MAX(lens.near_plane * 2, 1e-6F);
    float farthest = def->max_radius > 0 ? def->max_radius : lens.far_plane / 2;
    float wanted = orbit.radius * expf(turn[2]) / self->pinch;
    float radius = KISH_CLAMP(wanted, KISH_MIN(nearest, orbit.radius), KISH_MAX(farthest, orbit.radius));
    if (lens.orthographic_height > 0 && orbit.radius > 0) { // distance alone would change nothing
        lens.orthographic_height *= radius / orbit.radius;
        kish_set_lens(engine, self->control.camera, lens);
    }
    orbit.radius = radius;
    self->pinch = 1;

    float sin_alpha = sinf(orbit.alpha), cos_alpha = cosf(orbit.alpha), cos_beta = cosf(orbit.beta);
    f32x4 right = {-sin_alpha, 0, cos_alpha};
    f32x4 up = {-cos_alpha * cos_beta, sinf(orbit.beta), -sin_alpha * cos_beta};
    kish_vec3 step = kish_narrow((right * (pan[0] * KISH_AHEAD) + up * pan[1]) * radius);
    if (!kish_move_anchor(engine, self->control.camera, step)) orbit.target = kish_add_vec3(orbit.target, step);
    kish_set_orbit(engine, self->control.camera, orbit);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    if (!kish_concerns_control(engine, listener, event)) return;
    if (event->input) {
        take_input(listener, event->input);
    } else {
        move(engine, listener, event->delta_seconds);
    }
}

kish_orbit_control_def kish_default_orbit_control_def(void) {
    return (kish_orbit_control_def){
        .cookie = KISH_COOKIE,
        .inertia = 0.9F,
        .angular_sensibility = 1000,
        .panning_sensibility = 8500,
        .wheel_precision = 6000,
        .min_beta = 0.01F,
        .max_beta = KISH_PI - 0.01F,
    };
}

kish_listener kish_attach_control(kish_engine* engine, kish_node camera, kish_scene scene,
                                  const kish_orbit_control_def* def) {
    static const ListenerType TYPE = {.hear = hear};
    kish_orbit_control_def settings = def ? *def : kish_default_orbit_control_def();
    if (settings.cookie == KISH_COOKIE &&
        settings.angular_sensibility * settings.panning_sensibility * settings.wheel_precision == 0) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a sensibility or precision is zero");
        return (kish_listener){0};
    }
    OrbitControl* self = kish_create_control(engine, &TYPE, sizeof *self, camera, scene, &settings, sizeof settings);
    if (!self) return (kish_listener){0};
    self->def = settings;
    self->pinch = 1;
    return (kish_listener){kish_id_of(self)};
}
