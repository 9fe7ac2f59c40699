// The one scene that was compiled with it, in a window or on a page. A page shows any error by itself.
#include "gallery.h"

#define BUILD(name, build) build(&gallery);

int main(void) {
    kish_engine* engine = kish_create_engine(NULL, NULL);
    if (!engine) return 1;
    Gallery gallery = {.engine = engine, .scene = kish_create_scene(engine, kish_create_window(engine, NULL))};
    GALLERY_SCENES(BUILD)
    return kish_start_engine(engine) ? 1 : 0;
}
