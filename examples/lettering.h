// What the scenes with text share.
#pragma once

#include "gallery.h"

#include <kish/text.h>

// Babylon Lite's layout, which draws the reference pictures, does not kern DejaVu.
#define NO_KERNING ((kish_font_feature){"kern", 0})

static inline kish_text_def def_in_dejavu(const Gallery* gallery) {
    kish_text_def def = kish_default_text_def();
    def.fonts[0] = kish_start_loading_font(gallery->engine, FONT("DejaVuSans.ttf"), NULL, NULL);
    return def;
}

// It draws over the gallery's scene.
static inline kish_task add_text_renderer(const Gallery* gallery) {
    kish_text_renderer_def def = kish_default_text_renderer_def();
    def.output.surface = kish_get_scene_surface(gallery->engine, gallery->scene);
    return kish_create_text_renderer(gallery->engine, &def);
}

static inline kish_text_layer_def layer_at(float x, float y) {
    kish_text_layer_def def = kish_default_text_layer_def();
    def.position = (kish_vec2){x, y};
    return def;
}
