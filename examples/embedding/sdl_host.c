// A program with its own SDL window and loop, in which Kish draws a model: kish-in-sdl MODEL
#include "host.h"

#include <SDL3/SDL.h>

static kish_surface surface_for(kish_engine* engine, SDL_Window* window) {
    SDL_PropertiesID properties = SDL_GetWindowProperties(window);
    WGPUSurfaceSourceXlibWindow x11 = {
        .chain.sType = WGPUSType_SurfaceSourceXlibWindow,
        .display = SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, NULL),
        .window = (uint64_t)SDL_GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0),
    };
    WGPUSurfaceSourceWaylandSurface wayland = {
        .chain.sType = WGPUSType_SurfaceSourceWaylandSurface,
        .display = SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_WAYLAND_DISPLAY_POINTER, NULL),
        .surface = SDL_GetPointerProperty(properties, SDL_PROP_WINDOW_WAYLAND_SURFACE_POINTER, NULL),
    };
    if (!x11.display && !wayland.display) return (kish_surface){0};
    int width = 0, height = 0;
    SDL_GetWindowSizeInPixels(window, &width, &height);
    return adopt_window(engine, x11.display ? &x11.chain : &wayland.chain, width, height);
}

static uint32_t buttons_of(SDL_MouseButtonFlags state) {
    return (state & SDL_BUTTON_LMASK ? KISH_BUTTON_LEFT : 0U) | (state & SDL_BUTTON_RMASK ? KISH_BUTTON_RIGHT : 0U) |
           (state & SDL_BUTTON_MMASK ? KISH_BUTTON_MIDDLE : 0U);
}

// A host would first offer the event to its own interface.
static void forward(kish_engine* engine, kish_surface surface, const SDL_Event* event) {
    kish_input input;
    switch (event->type) {
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
        kish_resize_surface(engine, surface, (uint32_t)event->window.data1, (uint32_t)event->window.data2);
        return;
    case SDL_EVENT_MOUSE_MOTION: {
        const SDL_MouseMotionEvent* motion = &event->motion;
        input = (kish_input){KISH_INPUT_POINTER_MOVE,
                             motion->x,
                             motion->y,
                             motion->xrel,
                             motion->yrel,
                             .buttons = buttons_of(motion->state)};
        break;
    }
    case SDL_EVENT_MOUSE_WHEEL: input = (kish_input){KISH_INPUT_WHEEL, .dy = event->wheel.y * -100}; break;
    // SDL's scancodes are USB usages, as Kish's keys are.
    case SDL_EVENT_KEY_DOWN: input = (kish_input){KISH_INPUT_KEY_DOWN, .key = event->key.scancode}; break;
    case SDL_EVENT_KEY_UP: input = (kish_input){KISH_INPUT_KEY_UP, .key = event->key.scancode}; break;
    default: return;
    }
    kish_send_input(engine, surface, &input);
}

static kish_result run(kish_engine* engine, kish_surface surface) {
    kish_result result = KISH_OK;
    for (double previous = kish_get_time(); !result;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) return KISH_OK;
            forward(engine, surface, &event);
        }
        double now = kish_get_time();
        result = kish_render_frame(engine, (float)(now - previous)); // it presents, at the display's pace
        previous = now;
    }
    return result;
}

int main(int argc, char** argv) {
    if (argc != 2) return fputs("Usage: kish-in-sdl MODEL\n", stderr), 2;
    SDL_WindowFlags flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    SDL_Window* window = SDL_Init(SDL_INIT_VIDEO) ? SDL_CreateWindow("Kish in SDL", 640, 400, flags) : NULL;
    if (!window) return fprintf(stderr, "%s\n", SDL_GetError()), 1;
    kish_error error;
    kish_engine* engine = kish_create_engine(NULL, &error);
    if (!engine) return fprintf(stderr, "%s\n", error.message), 1;

    kish_surface surface = surface_for(engine, window);
    kish_result result = show_model(engine, surface, argv[1]);
    int status = end_engine(engine, result ? result : run(engine, surface));
    SDL_DestroyWindow(window);
    SDL_Quit();
    return status;
}
