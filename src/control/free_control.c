#include "base/error.h"
#include "control/control.h"
#include "math/handedness.h"
#include "scene/precision.h"

#include <kish/camera.h>
#include <kish/node.h>
#include <math.h>

// What Babylon.js adds each frame at 60 a second, for a speed of 1.
static const float KEY_PUSH = 0.0527046F;
static const float MAX_PITCH = KISH_PI / 2 - 0.01F;

typedef struct FreeControl {
    Control control;
    kish_free_control_def def;
    f32x4 turn;     // the speeds of pitch and yaw
    f32x4 velocity; // in the parent's space
} FreeControl;

static f32x4 held_direction(const Control* control) {
    f32x4 letters = {kish_key_axis(control, KISH_KEY_A, KISH_KEY_D),
                     kish_key_axis(control, KISH_KEY_LEFT_SHIFT, KISH_KEY_SPACE),
                     kish_key_axis(control, KISH_KEY_S, KISH_KEY_W)};
    f32x4 arrows = {kish_key_axis(control, KISH_KEY_LEFT, KISH_KEY_RIGHT),
                    kish_key_axis(control, KISH_KEY_PAGE_DOWN, KISH_KEY_PAGE_UP),
                    kish_key_axis(control, KISH_KEY_DOWN, KISH_KEY_UP)};
    const f32x4 most = {1, 1, 1};
    f32x4 sum = letters + arrows - (f32x4){0, control->keys_down[KISH_KEY_RIGHT_SHIFT]};
    return kish_max4(kish_min4(sum, most), -most);
}

static void move(kish_engine* engine, FreeControl* self, float delta_seconds) {
    kish_transform transform = kish_get_transform(engine, self->control.camera);
    f32x4 turn = kish_coast(&self->turn, (f32x4){0}, self->def.inertia, delta_seconds);
    if (kish_any4(turn != 0)) {
        turn *= KISH_AHEAD;
        kish_vec3 z_axis = kish_rotate_vec3(transform.rotation, (kish_vec3){0, 0, 1});
        kish_vec3 right = kish_rotate_vec3(transform.rotation, (kish_vec3){1, 0, 0});
        float pitch = asinf(KISH_CLAMP(-z_axis.y, -1, 1)) + turn[0];
        transform.rotation =
            kish_quat_from_euler(KISH_CLAMP(pitch, -MAX_PITCH, MAX_PITCH), atan2f(-right.z, right.x) + turn[1], 0);
    }
    f32x4 held = held_direction(&self->control);
    f32x4 push = kish_widen(kish_rotate_vec3(transform.rotation, (kish_vec3){held[0], 0, held[2] * KISH_AHEAD}), 0) +
                 (f32x4){0, held[1]};
    f32x4 step = kish_coast(&self->velocity, push * (self->def.speed * KEY_PUSH), self->def.inertia, delta_seconds);
    if (!kish_any4((turn != 0) | (step != 0))) return;
    if (!kish_move_anchor(engine, self->control.camera, kish_narrow(step)))
        transform.position = kish_add_vec3(transform.position, kish_narrow(step));
    kish_set_transform(engine, self->control.camera, &transform);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    FreeControl* self = listener;
    if (!kish_concerns_control(engine, &self->control, event)) return;
    if (!event->input) {
        move(engine, self, event->delta_seconds);
    } else if (event->input->type == KISH_INPUT_POINTER_MOVE && event->input->buttons) {
        self->turn += (f32x4){event->input->dy, event->input->dx} / self->def.angular_sensibility;
    }
}

kish_free_control_def kish_default_free_control_def(void) {
    return (kish_free_control_def){KISH_COOKIE, .inertia = 0.9F, .angular_sensibility = 2000, .speed = 2};
}

kish_listener kish_attach_free_control(kish_engine* engine, kish_node camera, kish_scene scene,
                                       const kish_free_control_def* def) {
    static const ListenerType TYPE = {.hear = hear};
    kish_free_control_def settings = def ? *def : kish_default_free_control_def();
    if (settings.cookie == KISH_COOKIE && settings.angular_sensibility == 0) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the sensibility is zero");
        return (kish_listener){0};
    }
    FreeControl* self = kish_create_control(engine, &TYPE, sizeof *self, camera, scene, &settings, sizeof settings);
    if (self) self->def = settings;
    return (kish_listener){kish_id_of(self)};
}
