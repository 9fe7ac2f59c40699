// Saving the window's picture.
#include "view.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_STEM = 200 };

// Makes an empty MODEL-N.png, with the first number that no file has, so that nothing is ever replaced.
static bool reserve_name(const char* model, char path[PATH_MAX], Problem* problem) {
    char stem[LONGEST_STEM];
    make_file_name(stem, sizeof stem, basename(model));
    char* dot = strrchr(stem, '.');
    if (dot) *dot = '\0';
    for (uint32_t number = 1;; number++) {
        snprintf(path, PATH_MAX, "%s-%u.png", stem, number);
        int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) return close(file), true;
        if (errno != EEXIST) return describe(problem, "%s: %s", path, strerror(errno));
    }
}

// A window cannot be read back, so the same moment is drawn again off the screen.
static bool save_picture(Viewer* viewer, const char* path) {
    Stage* stage = &viewer->stage;
    kish_engine* engine = stage->engine;
    kish_size size = kish_get_surface_size(engine, stage->surface);
    kish_surface window = stage->surface, picture = kish_create_offscreen(engine, size.width, size.height);
    if (!picture.id) return succeeded(stage, kish_get_error(engine)->code);
    stage->surface = picture; // input that arrives meanwhile wakes this one
    wake(viewer);
    bool saved =
        succeeded(stage, kish_render_frame(engine, 0)) && succeeded(stage, kish_save_png(engine, picture, path));
    stage->surface = window;
    wake(viewer);
    kish_destroy_surface(engine, picture);
    return saved;
}

// The flags with which kish render takes the same view, at any size.
static void print_view(const Viewer* viewer) {
    const Stage* stage = &viewer->stage;
    kish_lens lens = kish_get_lens(stage->engine, stage->own_camera);
    if (viewer->pilot.file_camera || viewer->pilot.flying || lens.orthographic_height > 0) return;
    kish_orbit orbit = kish_get_orbit(stage->engine, stage->own_camera);
    orbit.target = kish_add_vec3(orbit.target, stage->origin);
    printf("\t--camera=%.6g,%.6g,%.6g --target=%.8g,%.8g,%.8g --fov=%.6g", orbit.alpha, orbit.beta, orbit.radius,
           orbit.target.x, orbit.target.y, orbit.target.z, lens.fov);
}

void take_screenshot(Viewer* viewer) {
    char path[PATH_MAX];
    if (!expect(viewer, reserve_name(viewer->loader.shown, path, &viewer->stage.problem))) return;
    if (!expect(viewer, save_picture(viewer, path))) {
        unlink(path);
        return;
    }
    fputs(path, stdout);
    print_view(viewer);
    putchar('\n');
    fflush(stdout);
    announce(viewer, "Saved %s", path);
}
