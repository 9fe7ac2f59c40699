// The state of kish view, which its files share.
#pragma once

#include "behavior.h"
#include "source_files.h"
#include "stage.h"

#include <kish/text.h>
#include <limits.h>

enum { MOST_ENVIRONMENTS = 32, MOST_KEYS = 32, KEY_SHIFTED = 1 << 16 };

// The model on the stage, and the next one.
typedef struct Loader {
    char shown[PATH_MAX]; // "" while there is none
    SourceFiles watched;
    double next_look;
    bool stale; // a watched file has changed, and may still be changing

    char coming[PATH_MAX];
    kish_asset asset; // null unless a load is under way
    SourceFiles requested;
    bool ended, failed;
    Problem problem;
} Loader;

typedef struct Pilot {
    kish_listener control;
    bool flying;
    float reach;          // while flying: how far ahead the orbit's target will be
    uint32_t file_camera; // counted from 1; 0 for the stage's own
} Pilot;

typedef struct Status {
    kish_model_stats model;
    uint32_t draw_calls; // this and the next are of the latest frame that drew anything
    double frame_seconds;
    Problem notice;
    double notice_end;
    double next_update;
    uint64_t shown; // a hash of what the overlay last said, but for the figures that each frame changes
} Status;

typedef enum Panel { PANEL_STATE, PANEL_NOTICE, PANEL_KEYS, PANEL_COUNT } Panel;

typedef struct Overlay {
    kish_task task; // null until the window is first large enough
    kish_surface window;
    kish_text texts[PANEL_COUNT];
    kish_text_layer layers[PANEL_COUNT];
    bool fits, failed;
    bool has_words; // and so takes a draw call
    bool hides_state, shows_keys;
} Overlay;

typedef struct Viewer {
    Stage stage;
    Options options; // the flags, as the keys have changed them since
    char* variant;   // what options.variant points to, once a key has chosen one
    char* environments[MOST_ENVIRONMENTS];
    uint32_t environment_count;
    Background background; // for when the environment is not shown

    kish_behavior behavior; // the model's, while it runs
    Loader loader;
    Pilot pilot;
    Status status;
    Overlay overlay;

    // Input arrives inside a frame, and is acted on after it.
    uint32_t keys[MOST_KEYS], key_count;
    uint32_t shifts;
    double awake_until; // frames are drawn only while something may be changing
    bool done;
} Viewer;

// Where an animation has got to, which placing a camera or loading disturbs.
typedef struct Playhead {
    float time;
    bool playing;
} Playhead;

// view_load.c
// Blocks, and fails for a flag that the model cannot satisfy.
bool load_first_model(Viewer* viewer);
// In the background. The model that is shown stays until this one has loaded, and for good if it fails.
void begin_loading(Viewer* viewer, const char* path);
// Shows what has loaded, and reloads what has changed.
void tend_loader(Viewer* viewer);
void close_loader(Viewer* viewer);

// view_camera.c
// After the stage has placed its camera.
void take_controls(Viewer* viewer);
void toggle_flying(Viewer* viewer);
void frame_again(Viewer* viewer);
void step_camera(Viewer* viewer, int step);
// Counted as in Pilot; past the last, it is the stage's own.
void choose_camera(Viewer* viewer, uint32_t camera);

// view_choices.c. A step is 1 or -1.
void step_animation(Viewer* viewer, int step);
void toggle_pause(Viewer* viewer);
void step_variant(Viewer* viewer, int step);
void step_environment(Viewer* viewer, int step);
void add_environment(Viewer* viewer, const char* path);
void toggle_background(Viewer* viewer);
// From 0; the count of animations if none is chosen.
uint32_t current_animation(const Viewer* viewer);
Playhead get_playhead(const Viewer* viewer);
void set_playhead(Viewer* viewer, Playhead playhead);

// The index that is a step away, among `count` in a ring.
static inline uint32_t step_index(uint32_t index, int step, uint32_t count) {
    return (index + (step > 0 ? 1 : count - 1)) % count;
}

// view_status.c
// Both show in the overlay and the title. A failure is printed too, and stays there until the next notice.
__attribute__((format(printf, 2, 3))) void announce(Viewer* viewer, const char* format, ...);
void announce_failure(Viewer* viewer, const char* text);
// Announces the stage's problem unless `done`, and gives that back.
bool expect(Viewer* viewer, bool done);
void update_status(Viewer* viewer);
// Has frames drawn for a moment.
void wake(Viewer* viewer);

// view_overlay.c
// An empty text hides its panel.
void update_overlay(Viewer* viewer, const char* state, const char* notice, bool alarming);
// Whether the next frame draws the scene, and with it the overlay.
void set_drawing(Viewer* viewer, bool draws);

// view_screenshot.c
void take_screenshot(Viewer* viewer);
