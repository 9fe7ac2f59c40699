// What the viewer has to say, in its window's title.
#include "info_numbers.h"
#include "view.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const double NOTICE_SECONDS = 4, TITLE_SECONDS = 0.5, AWAKE_SECONDS = 0.1;
enum { LONGEST_NAME = 60 };

void wake(Viewer* viewer) {
    viewer->awake_until = kish_get_time() + AWAKE_SECONDS;
    kish_set_scene_surface(viewer->stage.engine, viewer->stage.scene, viewer->stage.surface);
}

void announce(Viewer* viewer, const char* format, ...) {
    Status* status = &viewer->status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(status->notice.text, sizeof status->notice.text, format, arguments);
    va_end(arguments);
    status->notice_end = kish_get_time() + NOTICE_SECONDS;
    status->next_title = 0;
}

void announce_failure(Viewer* viewer, const char* text) {
    Status* status = &viewer->status;
    if (!isinf(status->notice_end) || strcmp(status->notice.text, text) != 0) complain("%s", text);
    announce(viewer, "%s", text);
    status->notice_end = INFINITY;
}

bool expect(Viewer* viewer, bool done) {
    if (!done) announce_failure(viewer, viewer->stage.problem.text);
    return done;
}

const char* file_name_of(const char* path) {
    const char* slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void print_name(FILE* title, const char* before, const char* name) {
    char start[LONGEST_NAME + 1];
    snprintf(start, sizeof start, "%s", name);
    fputs(before, title);
    print_text(title, start);
}

static void print_choices(FILE* title, const Viewer* viewer) {
    const Stage* stage = &viewer->stage;
    const Options* options = &viewer->options;
    if (viewer->pilot.file_camera) {
        fprintf(title, " | camera %u/%u", viewer->pilot.file_camera, viewer->status.model.cameras);
    } else if (viewer->pilot.flying) {
        fputs(" | flying", title);
    }
    if (stage->timeline.animation.id) {
        kish_animation_state state = kish_get_animation_state(stage->engine, stage->timeline.animation);
        fprintf(title, " | %s %u/%u", state.playing ? "playing" : "paused", current_animation(viewer) + 1,
                kish_get_animation_count(stage->engine, stage->root));
        if (*state.name) print_name(title, " ", state.name);
    }
    if (options->variant) print_name(title, " | variant ", options->variant);
    if (!stage->in_studio)
        print_name(title, " | light ", options->environment ? file_name_of(options->environment) : "own");
}

static void print_statistics(FILE* title, const Status* status) {
    const kish_model_stats* model = &status->model;
    fprintf(title, " | %s triangle%s, %s", format_count(model->triangles).text, model->triangles == 1 ? "" : "s",
            format_bytes(model->geometry_bytes + model->texture_bytes + model->other_bytes).text);
    if (!status->draw_calls) return;
    fprintf(title, ", %u draw%s, %.1f ms", status->draw_calls, status->draw_calls == 1 ? "" : "s",
            status->frame_seconds * 1000);
}

static void print_title(FILE* title, const Viewer* viewer) {
    const Loader* loader = &viewer->loader;
    if (loader->asset.id) {
        print_name(title, "Loading ", file_name_of(loader->coming));
        fputs(" | ", title);
    } else if (kish_get_time() < viewer->status.notice_end) {
        print_text(title, viewer->status.notice.text);
        fputs(" | ", title);
    }
    if (viewer->stage.root.id) {
        print_name(title, "", file_name_of(loader->shown));
        print_choices(title, viewer);
        print_statistics(title, &viewer->status);
    } else {
        fputs("Drop a model here", title);
    }
    fputs(" | H for help | Kish", title);
}

void update_title(Viewer* viewer) {
    if (kish_get_time() < viewer->status.next_title) return;
    viewer->status.next_title = kish_get_time() + TITLE_SECONDS;
    char* text = NULL;
    size_t size;
    FILE* title = open_memstream(&text, &size);
    if (!title) return;
    print_title(title, viewer);
    if (fclose(title) == 0) kish_set_window_title(viewer->stage.engine, viewer->stage.surface, text);
    free(text);
}
