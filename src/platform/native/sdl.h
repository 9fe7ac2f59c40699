// SDL, loaded when the first window opens, so that headless programs never map it or what it depends on.
#pragma once

#include <SDL3/SDL.h>
#include <kish/error.h>

#define KISH_SDL_FUNCTIONS(ROW)                                                                                        \
    ROW(InitSubSystem)                                                                                                 \
    ROW(QuitSubSystem)                                                                                                 \
    ROW(GetError)                                                                                                      \
    ROW(SetHintWithPriority)                                                                                           \
    ROW(CreateWindow)                                                                                                  \
    ROW(SetWindowTitle)                                                                                                \
    ROW(DestroyWindow)                                                                                                 \
    ROW(GetWindowProperties)                                                                                           \
    ROW(GetWindowFromEvent)                                                                                            \
    ROW(GetWindowFlags)                                                                                                \
    ROW(GetWindowSize)                                                                                                 \
    ROW(GetWindowSizeInPixels)                                                                                         \
    ROW(GetPointerProperty)                                                                                            \
    ROW(GetNumberProperty)                                                                                             \
    ROW(SetPointerProperty)                                                                                            \
    ROW(PollEvent)

typedef struct Sdl {
#define KISH_SDL_POINTER(name) __typeof__(SDL_##name)*(name);
    KISH_SDL_FUNCTIONS(KISH_SDL_POINTER)
} Sdl;

// The library stays loaded: display drivers do not survive being unmapped.
kish_result kish_load_sdl(kish_engine* engine, Sdl* sdl);
