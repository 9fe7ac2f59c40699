#include "desktop.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static pid_t display, window_manager;

static bool has_text(const char* path) {
    char* text = read_file(path, NULL);
    bool found = *text != '\0';
    free(text);
    return found;
}

void open_desktop(void) {
    if (run_program(WORDS("which", "Xvfb", "openbox", "xdotool")).status != 0) {
        print_message("Xvfb, openbox or xdotool is not installed.\n");
        skip();
    }
    display = start_program("display", WORDS("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten",
                                             "tcp", "-noreset", "-nocursor", "-fbdir", "."));
    wait_for(has_text("display.out"));
    char* number = read_file("display.out", NULL);
    char name[32];
    snprintf(name, sizeof name, ":%ld", strtol(number, NULL, 10));
    free(number);
    setenv("DISPLAY", name, true);
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_SESSION_TYPE", "x11", true);
    setenv("SDL_VIDEO_DRIVER", "x11", true);
    // If SDL could unload it, here or in a program that a test starts, its tables would look leaked.
    assert_non_null(dlopen("libX11.so.6", RTLD_NOW));
    setenv("LD_PRELOAD", "libX11.so.6", true);
    window_manager = start_program("manager", WORDS("openbox", "--startup", "echo ready"));
    wait_for(has_text("manager.out"));
}

void close_desktop(void) {
    unsetenv("LD_PRELOAD");
    kill(window_manager, SIGKILL); // it has nothing to clear up, and may sleep through a gentler signal
    finish_program("manager", window_manager);
    kill(display, SIGTERM);
    finish_program("display", display);
}

// The screen's file is a header, then blue, green, red and a spare byte for each pixel.
Picture photograph_desktop(void) {
    size_t size, pixel_bytes = (size_t)DESKTOP_WIDTH * DESKTOP_HEIGHT * 4;
    uint8_t* file = (uint8_t*)read_file("Xvfb_screen0", &size);
    const uint8_t* bgrx = file + size - pixel_bytes;
    for (size_t at = 0; at < pixel_bytes; at += 4) {
        for (size_t i = 0; i < 3; i++) file[at + i] = bgrx[at + 2 - i];
        file[at + 3] = 255;
    }
    return (Picture){DESKTOP_WIDTH, DESKTOP_HEIGHT, file};
}

void take_window(const char* pattern) {
    wait_for(run_program(WORDS("xdotool", "search", "--onlyvisible", "--name", pattern)).status == 0);
    xdotool("search", "--onlyvisible", "--name", pattern, "windowactivate", "--sync", "mousemove", "--window", "%1",
            "50", "50");
}
