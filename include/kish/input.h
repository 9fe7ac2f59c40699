// Pointer and keyboard input.
#pragma once

#include "error.h"

typedef enum kish_input_type {
    KISH_INPUT_POINTER_DOWN, // x, y, buttons
    KISH_INPUT_POINTER_UP,   // x, y, buttons
    KISH_INPUT_POINTER_MOVE, // x, y, dx, dy, buttons
    KISH_INPUT_WHEEL,        // dy: about 100 a notch, positive towards the user
    KISH_INPUT_PINCH,        // dx: the new distance between the fingers over the old one
    KISH_INPUT_KEY_DOWN,     // key
    KISH_INPUT_KEY_UP,       // key
    KISH_INPUT_EXPOSED,      // native: the window has lost its picture, for a program that draws only on change
} kish_input_type;

// Bits of an input's `buttons`.
typedef enum kish_button { KISH_BUTTON_LEFT = 1, KISH_BUTTON_RIGHT = 2, KISH_BUTTON_MIDDLE = 4 } kish_button;

// Physical keys, by their USB HID usage. The other letters follow KISH_KEY_A, 2 to 9 and 0 follow KISH_KEY_1, and F2 to
// F12 follow KISH_KEY_F1.
typedef enum kish_key {
    KISH_KEY_A = 4,
    KISH_KEY_D = 7,
    KISH_KEY_S = 22,
    KISH_KEY_W = 26,
    KISH_KEY_1 = 30,
    KISH_KEY_ENTER = 40,
    KISH_KEY_ESCAPE = 41,
    KISH_KEY_TAB = 43,
    KISH_KEY_SPACE = 44,
    KISH_KEY_F1 = 58,
    KISH_KEY_PAGE_UP = 75,
    KISH_KEY_PAGE_DOWN = 78,
    KISH_KEY_RIGHT = 79,
    KISH_KEY_LEFT = 80,
    KISH_KEY_DOWN = 81,
    KISH_KEY_UP = 82,
    KISH_KEY_LEFT_CONTROL = 224,
    KISH_KEY_LEFT_SHIFT = 225,
    KISH_KEY_RIGHT_CONTROL = 228,
    KISH_KEY_RIGHT_SHIFT = 229,
} kish_key;

typedef struct kish_input {
    kish_input_type type;
    float x, y;       // points from the top left corner
    float dx, dy;     // points since the previous event
    uint32_t buttons; // the kish_button bits that are down after the event; one finger is left, two are right
    uint32_t key;     // a kish_key
} kish_input;

// `input` lasts until it returns.
typedef void (*kish_input_fn)(kish_engine* engine, const kish_input* input, void* user);

// Calls `callback` for each event on the surface, until the listener or the surface is destroyed.
KISH_API kish_listener kish_on_input(kish_engine* engine, kish_surface surface, kish_input_fn callback, void* user);
// Hands an event to the surface's listeners and camera controls. Kish's own windows do this themselves.
KISH_API kish_result kish_send_input(kish_engine* engine, kish_surface surface, const kish_input* input);

// `path` lasts until it returns.
typedef void (*kish_drop_fn)(kish_engine* engine, const char* path, void* user);

// Calls `callback` for each file that is dropped on a window that Kish has opened. It replaces the last, and may be
// NULL. Native only.
KISH_API kish_result kish_on_drop(kish_engine* engine, kish_surface window, kish_drop_fn callback, void* user);
