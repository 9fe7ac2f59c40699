// The tutorial's window, worked as its reader would.
#include "desktop.h"

#include <stdlib.h>
#include <string.h>

static long count_orange(void) {
    Picture screen = photograph_desktop();
    long count = 0;
    for (size_t i = 0; i < (size_t)screen.width * screen.height * 4; i += 4)
        count += screen.rgba[i] > 200 && screen.rgba[i] > screen.rgba[i + 2] + 100;
    free(screen.rgba);
    return count;
}

static void the_figure_shows_and_the_controls_work(void** state) {
    (void)state;
    open_desktop();
    static const char PROGRAM[] = PROGRAM_DIR "/kish-tutorial-window";
    Outcome without_model = run_program(WORDS(PROGRAM));
    assert_int_equal(without_model.status, 1);
    assert_non_null(strstr(without_model.out, "character.glb"));

    assert_int_equal(run_program(WORDS("cp", SOURCE_DIR "/examples/assets/character.glb", ".")).status, 0);
    pid_t program = start_program("window", WORDS(PROGRAM));
    take_window("^Kish$");
    wait_for(count_orange() > 5000);
    xdotool("key", "space");
    xdotool("click", "--repeat", "10", "--delay", "1", "5");
    wait_for(count_orange() < 2000);
    xdotool("key", "alt+F4");
    Outcome outcome = finish_program("window", program);
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, 0);
    close_desktop();
}

int main(void) {
    const struct CMUnitTest tests[] = {FOLDER_TEST(the_figure_shows_and_the_controls_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
