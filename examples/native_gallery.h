// The native gallery's scenes, for its program and its tests.
#pragma once

#include "gallery.h"

// It ends with a NULL name.
extern const GalleryScene GALLERY[];

// NULL if there is none of that name.
const GalleryScene* find_gallery_scene(const char* name);
// Builds it on `surface` and waits for its files.
kish_result open_gallery_scene(const GalleryScene* entry, kish_surface surface, Gallery* gallery);
// The frames after which the reference pictures were taken: three of 16 ms.
kish_result draw_gallery_picture(kish_engine* engine);
