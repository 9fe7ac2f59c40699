// A font: its shaper, and the outlines of the glyphs that have been used.
#pragma once

#include "platform/shaper.h"
#include "text/outline.h"

typedef struct FontGlyph {
    Block outline; // empty for one without ink
    bool traced;
} FontGlyph;

typedef struct Font {
    Object object;
    Shaper* shaper;          // NULL until it has loaded, and for good if that fails
    bool settled;            // its load has ended
    ARRAY(uint64_t) waiting; // the ids of texts to lay out then
    float unit;              // this and the next are in ems
    float middle;            // halfway between the ascender and the descender
    ARRAY(FontGlyph) glyphs;
} Font;

extern const ObjectType kish_font_type;

kish_result kish_open_font(kish_engine* engine, Font* font, const Fetch* file, const kish_font_options* options,
                           uint32_t units_per_em, uint32_t glyph_count);
kish_result kish_settle_font(kish_engine* engine, Font* font);
// Puts its outline in the engine's `data`.
kish_result kish_trace_font_glyph(kish_engine* engine, Font* font, uint32_t id);
