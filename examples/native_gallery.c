#include "native_gallery.h"

#include <string.h>

#define ENTRY(name, build) {name, build},
const GalleryScene GALLERY[] = {GALLERY_SCENES(ENTRY){0}};

const GalleryScene* find_gallery_scene(const char* name) {
    for (const GalleryScene* entry = GALLERY; entry->name; entry++) {
        if (strcmp(entry->name, name) == 0) return entry;
    }
    return NULL;
}

kish_result open_gallery_scene(const GalleryScene* entry, kish_surface surface, Gallery* gallery) {
    gallery->scene = kish_create_scene(gallery->engine, surface);
    if (gallery->scene.id) entry->build(gallery);
    kish_wait_for_loads(gallery->engine);
    return kish_get_error(gallery->engine)->code;
}

kish_result draw_gallery_picture(kish_engine* engine) {
    kish_result result = KISH_OK;
    for (int frame = 0; frame < 3 && !result; frame++) result = kish_render_frame(engine, 0.016F);
    return result;
}
