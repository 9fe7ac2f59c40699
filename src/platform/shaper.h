// A font in HarfBuzz's hands, and the Unicode algorithms that come with it. Only the text module has these.
#pragma once

#include "platform/fetch.h"

#include <kish/text.h>

typedef struct Shaper Shaper;

enum { SHAPING_LANES = 8 };

// HarfBuzz's own structs and callbacks, which count in the font's units, with Y up.
typedef struct GlyphInfo {
    uint32_t id, mask, cluster, unread[2];
} GlyphInfo;

typedef struct GlyphPosition {
    int32_t advance, y_advance, x_offset, y_offset, unread;
} GlyphPosition;

typedef struct Feature {
    uint32_t tag, value, start, end;
} Feature;

// Each contour ends where it began. `funcs`, `state` and `user` are not for reading.
typedef struct Pen {
    void (*move)(void* funcs, void* context, void* state, float x, float y, void* user);
    void (*line)(void* funcs, void* context, void* state, float x, float y, void* user);
    void (*quadratic)(void* funcs, void* context, void* state, float x1, float y1, float x, float y, void* user);
    void (*cubic)(void* funcs, void* context, void* state, float x1, float y1, float x2, float y2, float x, float y,
                  void* user);
} Pen;

typedef struct FontFacts {
    int32_t ascender, descender;
    uint32_t character_count;
} FontFacts;

// Characters of one script and direction, with a few on each side as context. Clusters count from `codes`.
typedef struct Piece {
    const uint32_t* codes;
    uint32_t count, first, length;
    uint32_t right_to_left;
    const char* language;
    const Feature* features;
    uint32_t feature_count;
} Piece;

// From left to right, and valid until the next piece in that lane.
typedef struct Shaped {
    uint32_t count;
    const GlyphInfo* infos;
    const GlyphPosition* positions;
} Shaped;

#define KISH_TAG(text)                                                                                                 \
    ((uint32_t)(text)[0] << 24 | (uint32_t)(text)[1] << 16 | (uint32_t)(text)[2] << 8 | (uint32_t)(text)[3])

// As kish_start_fetch. When it is done, a shaper can be opened.
kish_result kish_start_font_fetch(kish_engine* engine, Fetch* fetch);
// It copies the file, and keeps the pen. NULL on failure.
Shaper* kish_open_shaper(kish_engine* engine, const Fetch* file, const kish_font_options* options, const Pen* pen,
                         FontFacts* facts);
void kish_close_shaper(kish_engine* engine, Shaper* shaper);

bool kish_has_character(Shaper* shaper, uint32_t code);
// For any thread, while no other uses that lane. False if memory ran out.
bool kish_shape(kish_engine* engine, Shaper* shaper, uint32_t lane, const Piece* piece, Shaped* shaped);
void kish_trace_glyph(Shaper* shaper, uint32_t id, void* context);

// These two do not depend on the font. A script is its ISO 15924 tag, or 0 for a character that many share.
uint32_t kish_script_of(Shaper* shaper, uint32_t code);
// Gives each character of a paragraph its level of embedding, which is odd from right to left, and the paragraph its
// own.
kish_result kish_find_levels(kish_engine* engine, Shaper* shaper, const uint32_t* codes, uint32_t count,
                             kish_text_direction direction, uint8_t* levels, uint8_t* base_level);
