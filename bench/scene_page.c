// One scene on a page, with the count that its address gives, and a camera that turns as in cli/frame_timing.c.
#include "gallery.h"
#include "query.h"

#include <stdlib.h>

#define BUILD(name, build) build(&gallery);

static Gallery gallery;

static void turn_camera(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds, (void)user;
    static float turn; // none in the first frame
    kish_node camera = kish_get_camera(engine, gallery.scene);
    if (!camera.id) return;
    kish_orbit orbit = kish_get_orbit(engine, camera);
    orbit.alpha += turn;
    kish_set_orbit(engine, camera, orbit);
    turn = 0.002F;
}

int main(void) {
    char query[QUERY_CAPACITY];
    kish_js_read_query(query, sizeof query);
    kish_engine* engine = kish_create_engine(NULL, NULL);
    if (!engine) return 1;
    kish_scene scene = kish_create_scene(engine, kish_create_window(engine, NULL));
    gallery = (Gallery){engine, scene, (uint32_t)strtoul(query, NULL, 10)};
    kish_on_before_render(engine, scene, turn_camera, NULL);
    GALLERY_SCENES(BUILD)
    return kish_start_engine(engine) ? 1 : 0;
}
