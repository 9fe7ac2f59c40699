// Surfaces: the windows, canvases and off-screen images that scenes are drawn to.
#pragma once

#include "error.h"

typedef struct kish_window_def {
    kish_cookie cookie;
    const char* title;      // native only; default "Kish"
    uint32_t width, height; // native only, in points; default 1280 x 720
    bool vsync;             // native only; default true
    const char* canvas;     // browser only: a CSS selector; default NULL, the page's canvas
} kish_window_def;

// clang-format off
typedef struct kish_size { uint32_t width, height; } kish_size; // in pixels
// clang-format on

KISH_API kish_window_def kish_default_window_def(void);

// A resizable window at the display's full density, or the page's canvas. Natively, all windows of all engines
// belong to the main thread, and any engine's frame may deliver their input.
KISH_API kish_surface kish_create_window(kish_engine* engine, const kish_window_def* def);
// False, with no error, once the user has closed the window or it has been destroyed: the end of a loop of your own.
KISH_API bool kish_is_window_open(kish_engine* engine, kish_surface window);
// UTF-8. For a window that Kish has opened. Native only.
KISH_API kish_result kish_set_window_title(kish_engine* engine, kish_surface window, const char* title);
// An image in GPU memory. It needs no display.
KISH_API kish_surface kish_create_offscreen(kish_engine* engine, uint32_t width, uint32_t height);
// Its scenes live on, undrawn.
KISH_API kish_result kish_destroy_surface(kish_engine* engine, kish_surface surface);

// For off-screen surfaces and a host's window. Kish's own windows follow the user.
KISH_API kish_result kish_resize_surface(kish_engine* engine, kish_surface surface, uint32_t width, uint32_t height);
// In pixels. Zero for a window that is minimised or closed.
KISH_API kish_size kish_get_surface_size(kish_engine* engine, kish_surface surface);
// Pixels for each point of input: 1 off screen and in a host's window.
KISH_API float kish_get_pixel_density(kish_engine* engine, kish_surface surface);

// Copies an off-screen surface's latest frame: 8-bit sRGB RGBA, top row first, width * height * 4 bytes. Blocks.
KISH_API kish_result kish_read_pixels(kish_engine* engine, kish_surface surface, void* rgba, size_t capacity);
// Writes that frame as an RGB PNG. An existing file is replaced whole or not at all. Native only; blocks.
KISH_API kish_result kish_save_png(kish_engine* engine, kish_surface surface, const char* path);
