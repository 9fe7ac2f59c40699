// What the tests of text share.
#pragma once

#include "native_gallery.h"
#include "support.h"

#include <kish/text.h>

#define DEJAVU FONT("DejaVuSans.ttf")

// At this size, lengths are in DejaVu's own units.
static inline kish_text_def def_of(Rig* rig) {
    kish_text_def def = kish_default_text_def();
    def.fonts[0] = kish_load_font(rig->engine, DEJAVU, NULL, NULL);
    def.size = 2048;
    return def;
}

static inline kish_task add_renderer(Rig* rig) {
    kish_text_renderer_def def = kish_default_text_renderer_def();
    def.output.surface = rig->surface;
    return kish_create_text_renderer(rig->engine, &def);
}
