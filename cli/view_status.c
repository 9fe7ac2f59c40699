// What the viewer has to say, in its overlay and its window's title.
#include "info_numbers.h"
#include "view.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const double NOTICE_SECONDS = 4, UPDATE_SECONDS = 0.5, AWAKE_SECONDS = 0.1;
enum { LONGEST_NAME = 60 };

void wake(Viewer* viewer) {
    viewer->awake_until = kish_get_time() + AWAKE_SECONDS;
    set_drawing(viewer, true);
}

void announce(Viewer* viewer, const char* format, ...) {
    Status* status = &viewer->status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(status->notice.text, sizeof status->notice.text, format, arguments);
    va_end(arguments);
    status->notice_end = kish_get_time() + NOTICE_SECONDS;
    status->next_update = 0;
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

static void print_name(FILE* out, const char* before, const char* name) {
    char start[LONGEST_NAME + 1];
    snprintf(start, sizeof start, "%s", name);
    fputs(before, out);
    print_text(out, start);
}

static void print_choices(FILE* out, const Viewer* viewer) {
    const Stage* stage = &viewer->stage;
    const Options* options = &viewer->options;
    if (viewer->pilot.file_camera) {
        fprintf(out, "\ncamera %u/%u", viewer->pilot.file_camera, viewer->status.model.cameras);
    } else if (viewer->pilot.flying) {
        fputs("\nflying", out);
    }
    if (stage->timeline.animation.id) {
        kish_animation_state state = kish_get_animation_state(stage->engine, stage->timeline.animation);
        fprintf(out, "\n%s %u/%u", state.playing ? "playing" : "paused", current_animation(viewer) + 1,
                kish_get_animation_count(stage->engine, stage->root));
        if (*state.name) print_name(out, " ", state.name);
    }
    if (options->variant) print_name(out, "\nvariant ", options->variant);
    if (!stage->in_studio) print_name(out, "\nlight ", options->environment ? basename(options->environment) : "own");
}

static void print_statistics(FILE* out, const Status* status) {
    const kish_model_stats* model = &status->model;
    fputc('\n', out);
    if (model->splats) fprintf(out, "%s splat%s, ", format_count(model->splats).text, model->splats == 1 ? "" : "s");
    if (model->triangles || !model->splats)
        fprintf(out, "%s triangle%s, ", format_count(model->triangles).text, model->triangles == 1 ? "" : "s");
    fputs(format_bytes(model->geometry_bytes + model->texture_bytes + model->other_bytes).text, out);
    if (!status->draw_calls) return;
    fprintf(out, ", %u draw%s, %.1f ms", status->draw_calls, status->draw_calls == 1 ? "" : "s",
            status->frame_seconds * 1000);
}

static void print_notice(FILE* out, const Viewer* viewer) {
    if (viewer->loader.asset.id) {
        print_name(out, "Loading ", basename(viewer->loader.coming));
    } else if (kish_get_time() < viewer->status.notice_end) {
        print_text(out, viewer->status.notice.text);
    }
}

// A line for the notice, which may be empty, and then those of the state. The caller frees it; NULL on failure.
static char* write_report(const Viewer* viewer, size_t* steady_size) {
    char* text = NULL;
    size_t size;
    FILE* out = open_memstream(&text, &size);
    if (!out) return NULL;
    print_notice(out, viewer);
    print_name(out, "\n", viewer->stage.root.id ? basename(viewer->loader.shown) : "Drop a model here");
    if (viewer->stage.root.id) print_choices(out, viewer);
    *steady_size = (size_t)ftell(out);
    if (viewer->stage.root.id) print_statistics(out, &viewer->status);
    fputs("\nH for help", out);
    if (fclose(out) == 0) return text;
    free(text);
    return NULL;
}

static void set_title(const Viewer* viewer, const char* report) {
    char title[2 * sizeof(Problem)] = "";
    for (size_t used = 0; *report && used < sizeof title; report += *report == '\n') {
        size_t length = strcspn(report, "\n");
        if (length) used += (size_t)snprintf(title + used, sizeof title - used, "%.*s | ", (int)length, report);
        report += length;
        if (!*report && used < sizeof title) snprintf(title + used, sizeof title - used, "Kish");
    }
    kish_set_window_title(viewer->stage.engine, viewer->stage.surface, title);
}

void update_status(Viewer* viewer) {
    Status* status = &viewer->status;
    if (kish_get_time() < status->next_update) return;
    status->next_update = kish_get_time() + UPDATE_SECONDS;
    size_t steady_size;
    char* report = write_report(viewer, &steady_size);
    if (!report) return;
    set_title(viewer, report);

    // A frame that was drawn only to show the latest frame's time would keep the viewer from ever resting.
    uint64_t shown = hash_bytes(viewer->overlay.shows_keys, report, steady_size);
    char* state = report;
    const char* notice = strsep(&state, "\n");
    update_overlay(viewer, state, notice, isinf(status->notice_end) && !viewer->loader.asset.id);
    if (shown != status->shown && viewer->overlay.fits) wake(viewer);
    status->shown = shown;
    free(report);
}
