#include "platform/recovery.h"

#include "base/error.h"
#include "base/memory.h"
#include "platform/native/sdl.h"
#include "platform/native/swap_chain.h"

#include <stdlib.h>

// SDL has one event queue for the process, so each SDL window points at its Window.
static const char WINDOW_PROPERTY[] = "kish.window";

typedef struct WindowState {
    kish_engine* engine;
    SwapChain chain;
    uint32_t max_size;
    Sdl sdl;
    bool video_started;
    SDL_Window* handle;
    uint32_t buttons;
} WindowState;

// NULL where the display is neither X11 nor Wayland.
static WGPUSurface create_surface(const WindowState* state, WGPUInstance instance) {
    const Sdl* sdl = &state->sdl;
    SDL_PropertiesID properties = sdl->GetWindowProperties(state->handle);
    WGPUSurfaceSourceXlibWindow x11 = {
        .chain.sType = WGPUSType_SurfaceSourceXlibWindow,
        .display = sdl->GetPointerProperty(properties, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, NULL),
        .window = (uint64_t)sdl->GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0),
    };
    WGPUSurfaceSourceWaylandSurface wayland = {
        .chain.sType = WGPUSType_SurfaceSourceWaylandSurface,
        .display = sdl->GetPointerProperty(properties, SDL_PROP_WINDOW_WAYLAND_DISPLAY_POINTER, NULL),
        .surface = sdl->GetPointerProperty(properties, SDL_PROP_WINDOW_WAYLAND_SURFACE_POINTER, NULL),
    };
    if (!x11.display && !wayland.display) return NULL;
    WGPUSurfaceDescriptor descriptor = {.nextInChain = x11.display ? &x11.chain : &wayland.chain};
    return wgpuInstanceCreateSurface(instance, &descriptor);
}

static void measure(Window* window) {
    const WindowState* state = window->state;
    int width = 0, height = 0;
    if (!(state->sdl.GetWindowFlags(state->handle) & SDL_WINDOW_MINIMIZED)) {
        state->sdl.GetWindowSizeInPixels(state->handle, &width, &height);
    }
    window->size = (kish_size){KISH_MIN((uint32_t)width, state->max_size), KISH_MIN((uint32_t)height, state->max_size)};
}

static kish_result create_state(kish_engine* engine, const Device* device, Window* window) {
    if (!device->webgpu.instance || !device->webgpu.adapter) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a window needs the host's instance and adapter");
    }
    window->state = kish_allocate(engine, sizeof *window->state);
    if (!window->state) return kish_failure(engine);
    *window->state = (WindowState){.engine = engine, .max_size = device->max_texture_size};
    return KISH_OK;
}

static kish_result open_chain(const Device* device, Window* window, WGPUSurface surface, bool vsync) {
    KISH_TRY(kish_open_swap_chain(window->state->engine, device, &window->state->chain, surface, vsync));
    window->format = window->state->chain.configuration.format;
    return KISH_OK;
}

kish_result kish_open_window(kish_engine* engine, Device* device, Window* window, const kish_window_def* def) {
    KISH_TRY(create_state(engine, device, window));
    WindowState* state = window->state;
    const Sdl* sdl = &state->sdl;
    KISH_TRY(kish_load_sdl(engine, &state->sdl));
    sdl->SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_DEFAULT); // Ctrl-C is the program's affair
    // Looking for a Wayland display that is not there would print an error.
    if (!getenv("WAYLAND_DISPLAY")) sdl->SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "x11", SDL_HINT_DEFAULT);
    state->video_started = sdl->InitSubSystem(SDL_INIT_VIDEO);
    if (state->video_started) {
        state->handle = sdl->CreateWindow(def->title ? def->title : "", (int)def->width, (int)def->height,
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    }
    if (!state->handle) return KISH_FAIL(engine, KISH_ERROR_NO_DISPLAY, "cannot open a window: %s", sdl->GetError());

    WGPUSurface surface = create_surface(state, device->webgpu.instance);
    if (!surface) return KISH_FAIL(engine, KISH_ERROR_NO_DISPLAY, "cannot open a window: no X11 or Wayland display");
    sdl->SetPointerProperty(sdl->GetWindowProperties(state->handle), WINDOW_PROPERTY, window);
    measure(window);
    return open_chain(device, window, surface, def->vsync);
}

kish_result kish_adopt_window(kish_engine* engine, Device* device, Window* window, WGPUSurface surface) {
    KISH_TRY(create_state(engine, device, window));
    wgpuSurfaceAddRef(surface);
    return open_chain(device, window, surface, true);
}

// A Vulkan swap chain cannot pass from one device to another, so the window gets a new surface.
kish_result kish_move_window(const Device* device, Window* window) {
    WindowState* state = window->state;
    bool vsync = state->chain.configuration.presentMode == WGPUPresentMode_Fifo;
    kish_close_swap_chain(&state->chain);
    state->chain = (SwapChain){0};
    WGPUSurface surface = state->handle ? create_surface(state, device->webgpu.instance) : NULL;
    kish_result result = surface ? open_chain(device, window, surface, vsync) : KISH_OK;
    window->closing |= !surface || result;
    return result;
}

void kish_close_window(kish_engine* engine, Window* window) {
    WindowState* state = window->state;
    if (!state) return;
    kish_close_swap_chain(&state->chain);
    if (state->handle) state->sdl.DestroyWindow(state->handle);
    if (state->video_started) state->sdl.QuitSubSystem(SDL_INIT_VIDEO);
    kish_free(engine, state);
    window->state = NULL;
    window->size = (kish_size){0};
}

void kish_title_window(Window* window, const char* title) {
    window->state->sdl.SetWindowTitle(window->state->handle, title);
}

static uint32_t button_of(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return KISH_BUTTON_LEFT;
    if (button == SDL_BUTTON_RIGHT) return KISH_BUTTON_RIGHT;
    return button == SDL_BUTTON_MIDDLE ? KISH_BUTTON_MIDDLE : 0;
}

static void deliver(Window* window, const SDL_Event* event) {
    WindowState* state = window->state;
    kish_input input;
    switch (event->type) {
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
        state->buttons |= button_of(event->button.button);
        input = (kish_input){.type = KISH_INPUT_POINTER_DOWN, .x = event->button.x, .y = event->button.y};
        break;
    case SDL_EVENT_MOUSE_BUTTON_UP:
        state->buttons &= ~button_of(event->button.button);
        input = (kish_input){.type = KISH_INPUT_POINTER_UP, .x = event->button.x, .y = event->button.y};
        break;
    case SDL_EVENT_MOUSE_MOTION:
        input = (kish_input){.type = KISH_INPUT_POINTER_MOVE,
                             .x = event->motion.x,
                             .y = event->motion.y,
                             .dx = event->motion.xrel,
                             .dy = event->motion.yrel};
        break;
    case SDL_EVENT_MOUSE_WHEEL: input = (kish_input){.type = KISH_INPUT_WHEEL, .dy = event->wheel.y * -100}; break;
    case SDL_EVENT_PINCH_UPDATE: input = (kish_input){.type = KISH_INPUT_PINCH, .dx = event->pinch.scale}; break;
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        if (event->key.repeat) return;
        input =
            (kish_input){.type = event->key.down ? KISH_INPUT_KEY_DOWN : KISH_INPUT_KEY_UP, .key = event->key.scancode};
        break;
    case SDL_EVENT_WINDOW_EXPOSED: input = (kish_input){.type = KISH_INPUT_EXPOSED}; break;
    case SDL_EVENT_DROP_FILE:
        if (window->on_drop) window->on_drop(state->engine, event->drop.data, window->on_drop_user);
        return;
    case SDL_EVENT_WINDOW_CLOSE_REQUESTED: window->closing = true; return;
    default: return;
    }
    input.buttons = state->buttons;
    kish_send_input(state->engine, window->surface, &input);
}

void kish_poll_window(Window* window) {
    const Sdl* sdl = &window->state->sdl;
    SDL_Event event;
    while (sdl->PollEvent(&event)) {
        SDL_Window* handle = sdl->GetWindowFromEvent(&event);
        Window* target =
            handle ? sdl->GetPointerProperty(sdl->GetWindowProperties(handle), WINDOW_PROPERTY, NULL) : NULL;
        if (target) deliver(target, &event);
    }
    measure(window);
}

WGPUTexture kish_acquire_window(Window* window) {
    WGPUTexture texture = kish_acquire_swap_chain(&window->state->chain, window->size);
    window->closing |= window->state->chain.lost;
    return texture;
}

void kish_present_window(Window* window) {
    wgpuSurfacePresent(window->state->chain.surface);
}

float kish_window_width_in_points(const Window* window) {
    int width = 0;
    window->state->sdl.GetWindowSize(window->state->handle, &width, NULL);
    return (float)width;
}
