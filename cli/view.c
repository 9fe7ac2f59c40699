// kish view: a model in a window.
#include "view.h"

#include "engine.h"
#include "model.h"
#include "table.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const float LONGEST_STEP_SECONDS = 0.25F;
enum { IDLE_POLL_MICROSECONDS = 10000 };

#define LETTER(letter) (KISH_KEY_A + (letter) - 'A')

static void reload(Viewer* viewer) {
    begin_loading(viewer, viewer->loader.shown);
}

static void show_keys(Viewer* viewer) {
    viewer->status.next_update = 0;
    if (viewer->overlay.fits) {
        viewer->overlay.shows_keys = !viewer->overlay.shows_keys;
        return;
    }
    puts(viewer->options.command->details);
    fflush(stdout);
    announce(viewer,
             "Tab fly, F frame, C camera, N animation, P pause, V variant, E light, B backdrop, F12 screenshot");
}

static void act_on_key(Viewer* viewer, uint32_t key) {
    int step = key & KEY_SHIFTED ? -1 : 1;
    key &= ~(uint32_t)KEY_SHIFTED;
    if (key == KISH_KEY_ESCAPE) viewer->done = true;
    if (key == LETTER('H') || key == KISH_KEY_F1) show_keys(viewer);
    if (!viewer->stage.root.id) return;
    switch (key) {
    case KISH_KEY_TAB: toggle_flying(viewer); break;
    case LETTER('F'): frame_again(viewer); break;
    case LETTER('C'): step_camera(viewer, step); break;
    case LETTER('N'): step_animation(viewer, step); break;
    case LETTER('P'): toggle_pause(viewer); break;
    case LETTER('V'): step_variant(viewer, step); break;
    case LETTER('E'): step_environment(viewer, step); break;
    case LETTER('B'): toggle_background(viewer); break;
    case LETTER('I'): viewer->overlay.hides_state = !viewer->overlay.hides_state; break;
    case LETTER('R'): reload(viewer); break;
    case KISH_KEY_F1 + 11: take_screenshot(viewer); break;
    default: return;
    }
    viewer->status.next_update = 0;
    wake(viewer);
}

// It comes before the camera's controls, which hear nothing while the scene is paused.
static void hear_input(kish_engine* engine, const kish_input* input, void* user) {
    (void)engine;
    Viewer* viewer = user;
    if (input->type != KISH_INPUT_POINTER_MOVE || input->buttons || viewer->behavior.id) wake(viewer);
    if (input->type != KISH_INPUT_KEY_DOWN && input->type != KISH_INPUT_KEY_UP) return;
    bool down = input->type == KISH_INPUT_KEY_DOWN;
    uint32_t shift = input->key == KISH_KEY_LEFT_SHIFT ? 1 : input->key == KISH_KEY_RIGHT_SHIFT ? 2 : 0;
    viewer->shifts = down ? viewer->shifts | shift : viewer->shifts & ~shift;
    if (down && viewer->key_count < MOST_KEYS) {
        viewer->keys[viewer->key_count++] = input->key | (viewer->shifts ? KEY_SHIFTED : 0);
    }
}

static void hear_drop(kish_engine* engine, const char* path, void* user) {
    (void)engine;
    Viewer* viewer = user;
    const char* dot = strrchr(path, '.');
    if (dot && (!strcasecmp(dot, ".env") || !strcasecmp(dot, ".hdr") || !strcasecmp(dot, ".dds"))) {
        add_environment(viewer, path);
    } else if (is_model(path) || !viewer->loader.asset.id) { // not a buffer or image that came with a model
        begin_loading(viewer, path);
    }
}

static bool differ(kish_mat4 a, kish_mat4 b) {
    for (int i = 0; i < 16; i++) {
        if (a.m[i] != b.m[i]) return true;
    }
    return false;
}

// Whether it needs more frames.
static bool tend_behavior(Viewer* viewer) {
    if (!viewer->behavior.id) return false;
    kish_behavior_state state = kish_get_behavior_state(viewer->stage.engine, viewer->behavior);
    if (state.running) return state.busy;
    expect(viewer, succeeded(&viewer->stage, KISH_ERROR_LIMIT));
    viewer->behavior = (kish_behavior){0};
    return false;
}

// False if there can be no more frames.
static bool draw(Viewer* viewer, float delta_seconds) {
    Stage* stage = &viewer->stage;
    kish_engine* engine = stage->engine;
    kish_mat4 camera = kish_get_world_matrix(engine, stage->own_camera);
    kish_size size = kish_get_surface_size(engine, stage->surface);
    double began = kish_get_time();
    kish_result result = kish_render_frame(engine, delta_seconds);
    if (result == KISH_ERROR_DEVICE_LOST || result == KISH_ERROR_NO_DISPLAY) return succeeded(stage, result);
    expect(viewer, succeeded(stage, result));

    uint32_t draw_calls = kish_get_stats(engine).draw_calls;
    if (draw_calls) {
        viewer->status.draw_calls = draw_calls - viewer->overlay.has_words;
        viewer->status.frame_seconds = kish_get_time() - began;
    }
    kish_size now = kish_get_surface_size(engine, stage->surface);
    bool moved = differ(camera, kish_get_world_matrix(engine, stage->own_camera));
    bool resized = now.width != size.width || now.height != size.height;
    if (resized) viewer->status.next_update = 0;
    if (tend_behavior(viewer) || moved || resized || get_playhead(viewer).playing) wake(viewer);
    return true;
}

static bool run(Viewer* viewer) {
    Stage* stage = &viewer->stage;
    for (double previous = kish_get_time(), drawn = 0; !viewer->done;) {
        double now = kish_get_time();
        bool visible = kish_get_surface_size(stage->engine, stage->surface).width;
        bool draws = visible && drawn <= viewer->awake_until;
        set_drawing(viewer, draws);
        if (draws) drawn = now;
        if (!draw(viewer, now - previous < LONGEST_STEP_SECONDS ? (float)(now - previous) : LONGEST_STEP_SECONDS)) {
            return false;
        }
        previous = now;
        if (!kish_is_window_open(stage->engine, stage->surface)) break;

        for (uint32_t i = 0; i < viewer->key_count; i++) act_on_key(viewer, viewer->keys[i]);
        viewer->key_count = 0;
        tend_loader(viewer);
        update_status(viewer);
        if (!draws) usleep(IDLE_POLL_MICROSECONDS);
    }
    return true;
}

static bool open_viewer(Viewer* viewer) {
    Stage* stage = &viewer->stage;
    kish_window_def window = kish_default_window_def();
    window.width = viewer->options.size.width;
    window.height = viewer->options.size.height;
    stage->surface = kish_create_window(stage->engine, &window);
    if (!kish_on_input(stage->engine, stage->surface, hear_input, viewer).id) {
        return succeeded(stage, kish_get_error(stage->engine)->code);
    }
    if (viewer->options.background.kind != BACKGROUND_ENVIRONMENT) viewer->background = viewer->options.background;
    return succeeded(stage, kish_on_drop(stage->engine, stage->surface, hear_drop, viewer)) && open_stage(stage) &&
           (!viewer->options.model || load_first_model(viewer));
}

ExitStatus run_view(const Options* options) {
    Viewer viewer = {{create_engine(options)}, *options};
    if (!viewer.stage.engine) return EXIT_FAILED;
    bool done = open_viewer(&viewer) && run(&viewer);
    close_loader(&viewer);
    free(viewer.variant);
    for (uint32_t i = 0; i < viewer.environment_count; i++) free(viewer.environments[i]);
    return close_stage(&viewer.stage, done);
}
