// Switching the animation, the variant, the light and the background.
#include "stage_light.h"
#include "timeline.h"
#include "view.h"

#include <stdlib.h>
#include <string.h>

Playhead get_playhead(const Viewer* viewer) {
    kish_animation_group animation = viewer->stage.timeline.animation;
    if (!animation.id) return (Playhead){0};
    kish_animation_state state = kish_get_animation_state(viewer->stage.engine, animation);
    return (Playhead){state.time, state.playing};
}

void set_playhead(Viewer* viewer, Playhead playhead) {
    kish_animation_group animation = viewer->stage.timeline.animation;
    if (!animation.id) return;
    kish_go_to_time(viewer->stage.engine, animation, playhead.time);
    if (playhead.playing) kish_play_animation(viewer->stage.engine, animation);
}

uint32_t current_animation(const Viewer* viewer) {
    const Stage* stage = &viewer->stage;
    uint32_t index = 0, count = kish_get_animation_count(stage->engine, stage->root);
    while (index < count && kish_get_animation(stage->engine, stage->root, index).id != stage->timeline.animation.id) {
        index++;
    }
    return index;
}

static uint32_t count_animations(Viewer* viewer) {
    uint32_t count = kish_get_animation_count(viewer->stage.engine, viewer->stage.root);
    if (!count) announce(viewer, "The model has no animations");
    return count;
}

void step_animation(Viewer* viewer, int step) {
    uint32_t count = count_animations(viewer);
    if (!count) return;
    if (viewer->behavior.id) kish_destroy_behavior(viewer->stage.engine, viewer->behavior);
    viewer->behavior = (kish_behavior){0};
    viewer->options.animation = (Index){true, step_index(current_animation(viewer), step, count)};
    if (expect(viewer, plan_timeline(&viewer->stage, &viewer->options))) set_playhead(viewer, (Playhead){0, true});
}

void toggle_pause(Viewer* viewer) {
    Playhead playhead = get_playhead(viewer);
    if (count_animations(viewer)) set_playhead(viewer, (Playhead){playhead.time, !playhead.playing});
}

void step_variant(Viewer* viewer, int step) {
    Stage* stage = &viewer->stage;
    const char *chosen = viewer->options.variant, *name;
    uint32_t count = 0, place = 0; // the first place is for no variant
    for (; (name = kish_get_variant_name(stage->engine, stage->root, count)); count++) {
        // Variants of one name are one, so a step passes them all.
        if (chosen && strcmp(name, chosen) == 0 && (step > 0 || !place)) place = count + 1;
    }
    if (!count) {
        announce(viewer, "The model has no variants");
        return;
    }
    place = step_index(place, step, count + 1);
    free(viewer->variant);
    viewer->variant = place ? strdup(kish_get_variant_name(stage->engine, stage->root, place - 1)) : NULL;
    viewer->options.variant = viewer->variant;
    expect(viewer, succeeded(stage, kish_select_variant(stage->engine, stage->root, viewer->variant)));
    viewer->status.model = kish_measure_model(stage->engine, stage->root);
}

static bool relight(Viewer* viewer) {
    Stage* stage = &viewer->stage;
    wake(viewer);
    viewer->status.next_update = 0;
    if (!stage->root.id) return expect(viewer, prepare_light(stage, &viewer->options));
    return expect(viewer, light_model(stage, &viewer->options) && turn_studio(stage, stage->studio_turn));
}

// The light stays as it was if this one cannot be loaded.
static bool choose_environment(Viewer* viewer, const char* name) {
    const char* before = viewer->options.environment;
    viewer->options.environment = name;
    if (relight(viewer)) return true;
    viewer->options.environment = before;
    return false;
}

// Gives the viewer's own copy of the path; NULL if there is no room for one.
static const char* remember_environment(Viewer* viewer, const char* path) {
    for (uint32_t i = 0; i < viewer->environment_count; i++) {
        if (is_same_text(viewer->environments[i], path)) return viewer->environments[i];
    }
    char* copy = viewer->environment_count < MOST_ENVIRONMENTS ? strdup(path) : NULL;
    if (copy) viewer->environments[viewer->environment_count++] = copy;
    return copy;
}

static void remember_flag(Viewer* viewer) {
    const char* name = viewer->options.environment;
    if (is_environment_file(name)) remember_environment(viewer, name);
}

void add_environment(Viewer* viewer, const char* path) {
    remember_flag(viewer);
    uint32_t count = viewer->environment_count;
    const char* copy = remember_environment(viewer, path);
    viewer->stage.environment_path[0] = '\0'; // the file may have changed since it was last read
    if (!copy) {
        announce_failure(viewer, "there is no room for another environment");
    } else if (choose_environment(viewer, copy)) {
        announce(viewer, "Loaded");
    } else if (viewer->environment_count > count) {
        free(viewer->environments[--viewer->environment_count]);
    }
}

void step_environment(Viewer* viewer, int step) {
    remember_flag(viewer);
    const char* names[MOST_ENVIRONMENTS + 3] = {NULL}; // the first is the model's own, or else the studio
    uint32_t count = 1, place = 0;
    if (kish_has_gltf_environment(viewer->stage.engine, viewer->stage.root)) names[count++] = "studio";
    for (uint32_t i = 0; i < viewer->environment_count; i++) names[count++] = viewer->environments[i];
    names[count++] = "none";
    for (uint32_t i = 0; i < count; i++) {
        if (is_same_text(names[i], viewer->options.environment)) place = i;
    }
    for (uint32_t tries = 0; tries < count; tries++) { // a file that has gone is passed over
        place = step_index(place, step, count);
        if (choose_environment(viewer, names[place])) return;
    }
}

void toggle_background(Viewer* viewer) {
    Background* background = &viewer->options.background;
    *background =
        background->kind == BACKGROUND_ENVIRONMENT ? viewer->background : (Background){BACKGROUND_ENVIRONMENT};
    relight(viewer);
}
