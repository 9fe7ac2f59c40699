#include "control/control.h"

#include "scene/camera.h"
#include "scene/scene.h"

#include <math.h>

void* kish_create_control(kish_engine* engine, const ListenerType* type, size_t size, kish_node camera,
                          kish_scene scene, const void* def, size_t def_size) {
    const float* settings = (const float*)((const kish_cookie*)def + 1);
    if (!kish_resolve_component(engine, &kish_camera_type, camera) ||
        !kish_resolve(engine, &kish_scene_type, scene.id) || kish_check_def(engine, def) ||
        kish_check_finite(engine, settings, def_size - sizeof(kish_cookie), KISH_TEXT("the control"))) {
        return NULL;
    }
    if (settings[0] < 0 || settings[0] >= 1) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the inertia must be from 0 to below 1");
        return NULL;
    }
    Control* control = kish_create_listener(engine, type, size, scene.id);
    if (control) control->camera = camera;
    return control;
}

bool kish_concerns_control(kish_engine* engine, Control* control, const Event* event) {
    const Scene* scene = kish_find(engine, NULL, control->listener.owner);
    if (!kish_find_index(&engine->nodes, control->camera)) {
        kish_disown(engine, control);
        return false;
    }
    if (event->type != EVENT_INPUT && event->type != EVENT_BEFORE_RENDER) return false;
    if (event->source != (event->input ? scene->surface : scene->object.id)) return false;
    if (event->input && event->input->type >= KISH_INPUT_KEY_DOWN &&
        event->input->key < KISH_COUNT(control->keys_down)) {
        control->keys_down[event->input->key] = event->input->type == KISH_INPUT_KEY_DOWN;
    }
    return scene->camera.id == control->camera.id && kish_surface_of(engine, scene);
}

f32x4 kish_coast(f32x4* speed, f32x4 push, float inertia, float delta_seconds) {
    const float standstill = 1e-6F;
    float steps = delta_seconds * 60;
    float decay = powf(inertia, steps);
    f32x4 cruise = push * (inertia / (1 - inertia)); // the speed that a held key settles at
    f32x4 excess = *speed - cruise;
    *speed = cruise + excess * decay;
    if (!kish_any4(kish_abs4(*speed) > standstill)) *speed = (f32x4){0};
    return (cruise + push) * steps + excess * ((1 - decay) / (1 - inertia));
}
