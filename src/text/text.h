// A text, and the steps from its bytes to the vectors that shaders read: shaping, lines, then instances.
#pragma once

#include "base/listener.h"
#include "text/font.h"

#define MAX_TEXT_LENGTH 1e9F

enum { GLYPH_SPACE = 1, GLYPH_TAB = 2, GLYPH_MAY_START_LINE = 4, GLYPH_STARTS_CLUSTER = 8 };

typedef struct Glyph {
    // From shaping. Lengths are in ems, with Y up.
    uint32_t cluster; // in bytes, from its paragraph's start
    uint16_t id;
    uint8_t font, level;
    float advance;
    kish_vec2 offset;
    uint8_t flags;

    // From the lines, in the text's units, with Y down.
    uint32_t style; // 0 for the text's own, or one more than a run's index
    float x, y, width;
    float unaligned_x; // from its line's left end
} Glyph;

typedef struct Paragraph {
    uint64_t key;   // a hash of all that its shaping depends on
    uint32_t start; // in bytes
    uint32_t first_glyph, glyph_count;
    uint8_t level;

    // Of the text up to its end, for an edit to go on from.
    uint32_t end_line, end_instance;
    float bottom, widest;
} Paragraph;

typedef struct Line {
    uint32_t first_glyph, end_glyph;
    float width, share; // the share of the spare width that goes to its left
} Line;

// Glyphs are in reading order.
typedef struct Layout {
    ARRAY(Paragraph) paragraphs;
    ARRAY(Line) lines;
    ARRAY(Glyph) glyphs;
    float widest; // of the lines
    kish_text_metrics metrics;
} Layout;

// All that a user gives.
typedef struct Content {
    const kish_text_def* def;
    const char* utf8;
    uint32_t size;
    const kish_text_run* runs;
    uint32_t run_count;
    // What an edit leaves alone at the start. `utf8` and the workshop's layout have room for it, but do not hold it.
    uint32_t kept_paragraphs, kept_bytes;
} Content;

struct Text;

typedef struct TextMeshHooks {
    kish_result (*reserve)(kish_engine* engine, struct Text* text, uint32_t instance_count);
    void (*follow)(kish_engine* engine, const struct Text* text); // its new layout
} TextMeshHooks;

typedef struct Text {
    Object object;
    Content content; // it points to the next three
    kish_text_def def;
    ARRAY(char) bytes;
    ARRAY(kish_text_run) runs;
    Font* fonts[KISH_MAX_TEXT_FONTS];
    Layout layout;

    // In the engine's `data`; see glyph.wgsl. The header never moves.
    Block header, body;
    uint32_t instance_count;

    // Once it has a mesh.
    const TextMeshHooks* mesh_hooks;
    uint64_t geometry; // an id, of one that it has the claim on
} Text;

// A character, beside its code and its level.
typedef struct Character {
    uint32_t offset; // in bytes, from its paragraph's start
    uint8_t font, flags;
} Character;

// Characters of one paragraph, direction, script and font; or else a whole paragraph that has been shaped before.
typedef struct Portion {
    uint32_t paragraph;
    uint32_t from, first, end, to; // among the workshop's codes: `first` to `end`, within its context
    uint8_t font;
    bool is_known, needs_tracing;
    uint32_t first_glyph, glyph_count; // in its lane, or if it is known in the text's old layout
} Portion;

typedef ARRAY(Glyph) Glyphs;

// An engine's room for laying texts out, so that a failure leaves them as they were and a change allocates nothing.
typedef struct Workshop {
    Listener listener;
    Font* fonts[KISH_MAX_TEXT_FONTS]; // those of the text in hand that have loaded
    Font* main_font;                  // the first of them
    Layout layout;
    ARRAY(uint32_t) codes; // with the next two, of the paragraphs that are to be shaped
    ARRAY(Character) characters;
    ARRAY(uint8_t) levels;
    ARRAY(Portion) portions;
    Glyphs lanes[SHAPING_LANES];
    ARRAY(uint32_t) order;
    ARRAY(char) edited_bytes;
    ARRAY(kish_text_run) edited_runs;
    Block square; // an outline, for backgrounds
} Workshop;

extern const ObjectType kish_text_type;

// NULL on failure.
Workshop* kish_get_workshop(kish_engine* engine);
// Takes on checked content, which may be its own. On failure nothing changes.
kish_result kish_update_text(kish_engine* engine, Text* text, Content content);
// Its last step, once the workshop has the layout.
kish_result kish_take_layout(kish_engine* engine, Workshop* shop, Text* text, Content content, Font* const* fonts);

// Fills the workshop's paragraphs and glyphs. Those that the text has already are copied from it.
kish_result kish_shape_text(kish_engine* engine, Workshop* shop, const Content* content, const Text* text);
// Its second half, once the workshop has the paragraphs and their portions.
kish_result kish_shape_portions(kish_engine* engine, Workshop* shop, const Piece* settings, const Layout* old);
// Places those glyphs within their lines, and measures them.
kish_result kish_set_lines(kish_engine* engine, Workshop* shop, const Content* content, const Text* text);
// Makes room for the workshop's layout.
kish_result kish_reserve_instances(kish_engine* engine, Workshop* shop, Text* text, const Content* content);
// Both work on the text's own layout, once that is the same, and pass over its first `kept` paragraphs.
void kish_align_lines(Text* text, uint32_t kept);
void kish_write_instances(kish_engine* engine, const Workshop* shop, Text* text, uint32_t kept);

// The last of its first `kept` paragraphs; zeroed if there are none.
static inline Paragraph kish_last_kept(const Text* text, uint32_t kept) {
    return kept ? text->layout.paragraphs.items[kept - 1] : (Paragraph){0};
}

static inline float kish_size_of_style(const Content* content, uint32_t style) {
    return style && content->runs[style - 1].size > 0 ? content->runs[style - 1].size : content->def->size;
}

// The style at a byte. `cursor` starts at 0, and makes a walk through the text take linear time.
static inline uint32_t kish_style_at(const Content* content, uint32_t offset, uint32_t* cursor) {
    const kish_text_run* runs = content->runs;
    while (*cursor < content->run_count && runs[*cursor].start + runs[*cursor].length <= offset) ++*cursor;
    return *cursor < content->run_count && runs[*cursor].start <= offset ? *cursor + 1 : 0;
}
