// A window is a canvas.
#include "platform/window.h"

#include "base/error.h"

// The state is the canvas's handle in JavaScript. These are in canvas.js.
typedef struct WindowState* Canvas;
Canvas kish_js_open_canvas(const char* selector, kish_engine* engine);
void kish_js_close_canvas(Canvas canvas);
void kish_js_measure_canvas(Canvas canvas, kish_size* size);
WGPUTexture kish_js_acquire_canvas(Canvas canvas);
float kish_js_canvas_width(Canvas canvas);
bool kish_js_prefers_bgra(void);
// Gives the engine that the event is for, or NULL if there are no more.
kish_engine* kish_js_take_input(Canvas canvas, kish_input* input);

_Static_assert(sizeof(kish_input) == 28 && offsetof(kish_input, x) == 4 && offsetof(kish_input, buttons) == 20,
               "canvas.js writes this layout");

kish_result kish_open_window(kish_engine* engine, Device* device, Window* window, const kish_window_def* def) {
    (void)device;
    window->state = kish_js_open_canvas(def->canvas, engine);
    if (!window->state) return KISH_FAIL(engine, KISH_ERROR_NO_DISPLAY, "the page has no such canvas, or it is in use");
    window->keeps_picture = true;
    window->format = kish_js_prefers_bgra() ? WGPUTextureFormat_BGRA8Unorm : WGPUTextureFormat_RGBA8Unorm;
    kish_js_measure_canvas(window->state, &window->size);
    return KISH_OK;
}

kish_result kish_adopt_window(kish_engine* engine, Device* device, Window* window, WGPUSurface surface) {
    (void)device, (void)window, (void)surface;
    return KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "a browser's engine cannot take a host's window");
}

void kish_close_window(kish_engine* engine, Window* window) {
    (void)engine;
    if (window->state) kish_js_close_canvas(window->state);
    window->state = NULL;
    window->size = (kish_size){0};
}

float kish_window_width_in_points(const Window* window) {
    return kish_js_canvas_width(window->state);
}

void kish_poll_window(Window* window) {
    kish_js_measure_canvas(window->state, &window->size);
    kish_input input;
    for (kish_engine* engine; (engine = kish_js_take_input(window->state, &input));) {
        if (kish_send_input(engine, window->surface, &input)) break; // a callback has destroyed the surface
    }
}

WGPUTexture kish_acquire_window(Window* window) {
    return kish_js_acquire_canvas(window->state);
}

// The browser presents when the frame's task ends.
void kish_present_window(Window* window) {
    (void)window;
}
