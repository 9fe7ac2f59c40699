// What the camera controls share: hearing the right input, and inertia.
#pragma once

#include "base/listener.h"
#include "math/simd.h"

// The first field of each control. The listener's owner is the scene.
typedef struct Control {
    Listener listener;
    kish_node camera;
    bool keys_down[256];
} Control;

// NULL on failure. `def` starts with a cookie, which floats follow, the inertia first.
void* kish_create_control(kish_engine* engine, const ListenerType* type, size_t size, kish_node camera,
                          kish_scene scene, const void* def, size_t def_size);

// Whether the event is the control's input or frame. It keeps track of the keys, and ends the control with its camera.
bool kish_concerns_control(kish_engine* engine, Control* control, const Event* event);

// -1, 0 or 1.
static inline float kish_key_axis(const Control* control, kish_key negative, kish_key positive) {
    return (float)(control->keys_down[positive] - control->keys_down[negative]);
}

// Babylon.js moves by `speed` each frame at 60 a second, after adding `push` to it, and then multiplies it by the
// inertia. This returns the same movement for a frame of any length.
f32x4 kish_coast(f32x4* speed, f32x4 push, float inertia, float delta_seconds);
