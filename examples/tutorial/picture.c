#include "scene.h"

#include <stdio.h>

int main(void) {
    kish_error error;
    kish_engine* engine = kish_create_engine(NULL, &error);
    if (!engine) return fprintf(stderr, "%s\n", error.message), 1;
    kish_surface surface = kish_create_offscreen(engine, 800, 450);
    build_scene(engine, surface);
    kish_wait_for_loads(engine);
    kish_render_frame(engine, 0.25F); // a quarter of a second into the walk
    bool failed = kish_get_error(engine)->code || kish_save_png(engine, surface, "walk.png");
    if (failed) fprintf(stderr, "%s\n", kish_get_error(engine)->message);
    kish_destroy_engine(engine);
    return failed;
}
