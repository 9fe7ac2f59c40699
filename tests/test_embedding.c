// The examples of Kish in a host's SDL and GLFW windows, run as their users would.
#include "desktop.h"

#include <stdlib.h>
#include <string.h>

typedef struct Sight {
    long backdrop; // pixels of a scene's default clear colour
    long model;    // other pixels that lie between two of those in a row
    long middle;   // their mean row
} Sight;

static Sight look(void) {
    Picture screen = photograph_desktop();
    Sight sight = {0};
    for (size_t y = 0; y < screen.height; y++) {
        for (long x = 0, last = -1; x < screen.width; x++) {
            const uint8_t* pixel = screen.rgba + (y * screen.width + (size_t)x) * 4;
            if (pixel[0] != 51 || pixel[1] != 51 || abs(pixel[2] - 77) > 1) continue;
            sight.backdrop++;
            long between = last < 0 ? 0 : x - last - 1;
            sight.model += between;
            sight.middle += between * (long)y;
            last = x;
        }
    }
    free(screen.rgba);
    if (sight.model) sight.middle /= sight.model;
    return sight;
}

static bool shows_model_in(long area) {
    Sight sight = look();
    return sight.backdrop + sight.model == area && sight.model > area / 50;
}

#define TO_THE_CORNER "getactivewindow", "mousemove", "--window", "%1", "10", "10"

// The button is held until the drag shows. The window manager passes a press on late, and SDL then takes the button's
// present state for the one at that time, so the first step, or all of a drag that has ended, may count as a hover.
static void drag_down(void) {
    long before = look().middle;
    xdotool(TO_THE_CORNER, "mousedown", "3");
    for (int i = 0; i < 6; i++) xdotool("mousemove_relative", "0", "30");
    wait_for(look().middle > before + 20);
    xdotool("mouseup", "3");
}

static void work_host(const char* program) {
    open_desktop();
    pid_t host = start_program("host", WORDS(program, SOURCE_DIR "/examples/assets/knot.glb"));
    take_window("^Kish in");
    wait_for(shows_model_in(640L * 400));
    xdotool("getactivewindow", "windowsize", "300", "200");
    wait_for(shows_model_in(300L * 200));

    long whole = look().model;
    xdotool(TO_THE_CORNER, "click", "--repeat", "3", "--delay", "1", "5");
    wait_for(look().model < whole * 2 / 3);
    drag_down();

    xdotool("key", "alt+F4");
    Outcome outcome = finish_program("host", host);
    if (outcome.status) fail_msg("it ended with %d: %s", outcome.status, outcome.err);
    Outcome failure = run_program(WORDS(program, "absent.glb"));
    assert_int_equal(failure.status, 1);
    assert_non_null(strstr(failure.err, "absent.glb: "));
    close_desktop();
}

static void a_model_in_an_sdl_window_resizes_zooms_and_pans(void** state) {
    (void)state;
    work_host(PROGRAM_DIR "/kish-in-sdl");
}

static void a_model_in_a_glfw_window_does_too(void** state) {
    (void)state;
    work_host(PROGRAM_DIR "/kish-in-glfw");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_model_in_an_sdl_window_resizes_zooms_and_pans),
        FOLDER_TEST(a_model_in_a_glfw_window_does_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
