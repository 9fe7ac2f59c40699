// A virtual X display with a window manager, worked with a real pointer and keyboard.
#pragma once

#include "program.h"
#include "support.h"

#include <unistd.h>

enum { DESKTOP_WIDTH = 800, DESKTOP_HEIGHT = 600, PATIENCE_SECONDS = 30 };

// In a temporary folder. It sets DISPLAY, and skips the test if Xvfb, openbox or xdotool is not installed.
void open_desktop(void);
void close_desktop(void);

#define xdotool(...) assert_int_equal(run_program(WORDS("xdotool", __VA_ARGS__)).status, 0)

#define wait_for(condition)                                                                                            \
    for (double deadline = kish_get_time() + PATIENCE_SECONDS; !(condition); usleep(5000)) {                           \
        if (kish_get_time() > deadline) fail_msg("timed out: %s", #condition);                                         \
    }

// The caller frees `rgba`.
Picture photograph_desktop(void);
// Waits until a window's name matches the pattern, and gives it the keyboard, with the pointer inside it.
void take_window(const char* pattern);
