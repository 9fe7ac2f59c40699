// A window or canvas, with its swap chain and input.
#pragma once

#include "platform/device.h"

#include <kish/input.h>
#include <kish/surface.h>

typedef struct Window {
    kish_surface surface; // where input goes, through kish_send_input
    kish_size size;       // in pixels; zero while minimised
    WGPUTextureFormat format;
    bool keeps_picture; // it shows its last frame until it is resized or given another
    bool closing;
    struct WindowState* state; // the platform's own
    kish_drop_fn on_drop;
    void* on_drop_user;
} Window;

// `window` stays where it is until it is closed. On failure, kish_close_window frees what was opened.
kish_result kish_open_window(kish_engine* engine, Device* device, Window* window, const kish_window_def* def);
// The same for a window whose size and input the host looks after.
kish_result kish_adopt_window(kish_engine* engine, Device* device, Window* window, WGPUSurface surface);
void kish_close_window(kish_engine* engine, Window* window);

// Native only, and not for a host's window.
void kish_title_window(Window* window, const char* title);

// Of one that Kish has opened.
float kish_window_width_in_points(const Window* window);

// Delivers input, and updates `size` and `closing`.
void kish_poll_window(Window* window);
// This frame's texture, which the caller releases after presenting; NULL to skip the frame. If the window
// has been destroyed from outside, it sets `closing`.
WGPUTexture kish_acquire_window(Window* window);
void kish_present_window(Window* window);
