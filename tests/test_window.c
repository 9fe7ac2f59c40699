// A real window, on a virtual X display with a window manager, worked with a real pointer and keyboard.
#include "desktop.h"
#include "drag.h"
#include "platform/native/sdl.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

// Draws frames until the condition holds.
#define wait_until(rig, condition) wait_for((assert_ok(rig, kish_render_frame((rig)->engine, 0.1F)), condition))

#define THE_WINDOW "search", "--name", "Kish test"

static long count_green_on_screen(void) {
    Picture screen = photograph_desktop();
    long count = 0;
    for (size_t at = 0; at < (size_t)screen.width * screen.height * 4; at += 4)
        count += memcmp(screen.rgba + at, (uint8_t[]){0, 128, 0}, 3) == 0;
    free(screen.rgba);
    return count;
}

static void show_green(Rig* rig, kish_surface window) {
    assert_ok(rig, kish_set_scene_surface(rig->engine, rig->scene, window));
    kish_set_clear_color(rig->engine, rig->scene, (kish_color4){0, 128.0F / 255, 0, 1});
}

static void note_drop(kish_engine* engine, const char* path, void* dropped) {
    (void)engine;
    *(bool*)dropped = strstr(path, "/a b.glb");
}

// The drop lasts until the window has taken it, which it does only in a frame.
static void* drop_a_file(void* unused) {
    drop_files(WORDS("a b.glb"));
    return unused;
}

static void work_the_window(Rig* rig, kish_surface window) {
    kish_engine* engine = rig->engine;
    wait_until(rig, count_green_on_screen() == 300L * 200);

    xdotool(THE_WINDOW, "windowactivate", "--sync", "mousemove", "--window", "%1", "100", "100");
    xdotool("mousedown", "1", "mousemove_relative", "50", "0", "mouseup", "1");
    wait_until(rig, fabs(kish_get_orbit(engine, rig->camera).alpha + M_PI / 2 + 0.5) < 0.01);
    xdotool("mousedown", "3", "mousemove_relative", "0", "40", "mouseup", "3");
    wait_until(rig, kish_get_orbit(engine, rig->camera).target.y > 0.2);
    xdotool("click", "4");
    wait_until(rig, kish_get_orbit(engine, rig->camera).radius < 4.5);

    bool dropped = false;
    assert_ok(rig, kish_on_drop(engine, window, note_drop, &dropped));
    write_text("a b.glb", "");
    pthread_t dropper;
    assert_int_equal(pthread_create(&dropper, NULL, drop_a_file, NULL), 0);
    wait_until(rig, dropped);
    pthread_join(dropper, NULL);
    assert_ok(rig, kish_set_window_title(engine, window, "Kish test, renamed"));
    wait_until(rig, !run_program(WORDS("xdotool", "search", "--name", "Kish test, renamed")).status);

    xdotool(THE_WINDOW, "windowmove", "10", "10", "windowsize", "500", "400");
    wait_until(rig, kish_get_surface_size(engine, window).width == 500 && count_green_on_screen() == 500L * 400);
    xdotool(THE_WINDOW, "windowminimize");
    wait_until(rig, kish_get_surface_size(engine, window).width == 0);
    xdotool(THE_WINDOW, "windowactivate", "--sync");
    wait_until(rig, kish_get_surface_size(engine, window).width == 500 && count_green_on_screen() == 500L * 400);

    // The window manager may miss a key while it restores the window, and the loop below would then never end.
    wait_until(rig, (xdotool("key", "alt+F4"), !kish_is_window_open(engine, window)));
    assert_ok(rig, kish_run_engine(engine));
    assert_int_equal(kish_get_surface_size(engine, window).width, 0);
}

static void a_window_orbits_pans_zooms_resizes_minimises_and_closes(void** state) {
    Rig* rig = *state;
    open_desktop();
    kish_window_def def = kish_default_window_def();
    def.title = "Kish test";
    def.width = 300;
    def.height = 200;
    kish_surface window = kish_create_window(rig->engine, &def);
    assert_ok(rig, kish_get_error(rig->engine)->code);
    show_green(rig, window);
    kish_attach_control(rig->engine, rig->camera, rig->scene, NULL);
    work_the_window(rig, window);
    close_desktop();
}

static void a_host_keeps_its_own_window_and_may_destroy_it(void** state) {
    Rig* rig = *state;
    open_desktop();
    Sdl sdl;
    assert_ok(rig, kish_load_sdl(rig->engine, &sdl));
    assert_true(sdl.InitSubSystem(SDL_INIT_VIDEO));
    SDL_Window* hosts = sdl.CreateWindow("Host", 200, 100, 0);
    SDL_PropertiesID properties = sdl.GetWindowProperties(hosts);
    WGPUSurfaceSourceXlibWindow source = {
        .chain.sType = WGPUSType_SurfaceSourceXlibWindow,
        .display = sdl.GetPointerProperty(properties, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, NULL),
        .window = (uint64_t)sdl.GetNumberProperty(properties, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0),
    };
    WGPUSurface raw = wgpuInstanceCreateSurface(kish_get_webgpu(rig->engine).instance,
                                                &(WGPUSurfaceDescriptor){.nextInChain = &source.chain});
    kish_surface window = kish_create_host_window(rig->engine, raw, 200, 100);
    kish_create_host_window(rig->engine, raw, 200, 100);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "already in use");
    wgpuSurfaceRelease(raw);
    show_green(rig, window);
    wait_until(rig, count_green_on_screen() == 200L * 100);

    sdl.DestroyWindow(hosts);
    kish_resize_surface(rig->engine, window, 100, 100);
    kish_result result;
    wait_for((result = kish_render_frame(rig->engine, 0)));
    assert_int_equal(result, KISH_ERROR_NO_DISPLAY);
    assert_ok(rig, kish_destroy_surface(rig->engine, window));
    sdl.QuitSubSystem(SDL_INIT_VIDEO);
    close_desktop();
}

static void two_windows_are_drawn_together_or_alone_and_outlive_the_device(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    open_desktop();
    assert_ok(rig, kish_keep_recoverable(engine, NULL));
    kish_window_def def = kish_default_window_def();
    def.width = def.height = 100;
    kish_surface windows[] = {kish_create_window(engine, &def), kish_create_window(engine, &def)};
    show_green(rig, windows[0]);
    kish_render_task_def second = kish_default_render_task_def();
    second.scene = rig->scene;
    second.output.surface = windows[1];
    kish_create_render_task(engine, &second);
    wait_until(rig, count_green_on_screen() == 2L * 100 * 100);

    kish_set_clear_color(engine, rig->scene, (kish_color4){1, 0, 0, 1});
    wait_for((assert_ok(rig, kish_render_surfaces(engine, 0, &windows[1], 1)), count_green_on_screen() == 100L * 100));
    wait_until(rig, count_green_on_screen() == 0);
    assert_ok(rig, kish_lose_device(engine));
    show_green(rig, windows[0]);
    wait_until(rig, count_green_on_screen() == 2L * 100 * 100);
    for (int i = 0; i < 2; i++) assert_ok(rig, kish_destroy_surface(engine, windows[i]));
    close_desktop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_window_orbits_pans_zooms_resizes_minimises_and_closes),
        RIG_TEST(two_windows_are_drawn_together_or_alone_and_outlive_the_device),
        RIG_TEST(a_host_keeps_its_own_window_and_may_destroy_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
