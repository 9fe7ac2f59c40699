#include "platform/shaper.h"

#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"
#include "platform/web/decoding.h"

struct Shaper {
    uint32_t font; // its handle in JavaScript
    ARRAY(GlyphInfo) infos;
    ARRAY(GlyphPosition) positions;
};

// In shaper.js.
Decoder kish_js_font_decoder(void);
uint32_t kish_js_open_font(const uint8_t* bytes, size_t size, uint32_t face, float weight, const Pen* pen,
                           FontFacts* facts);
void kish_js_close_font(uint32_t font);
bool kish_js_has_character(uint32_t font, uint32_t code);
uint32_t kish_js_shape(uint32_t font, const Piece* piece);
void kish_js_read_glyphs(uint32_t font, GlyphInfo* infos, GlyphPosition* positions);
void kish_js_trace_glyph(uint32_t font, uint32_t id, void* context);
uint32_t kish_js_script_of(uint32_t code);
uint8_t kish_js_find_levels(const uint32_t* codes, uint32_t count, kish_text_direction direction, uint8_t* levels);

kish_result kish_start_font_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_decoding(engine, fetch, kish_js_font_decoder());
}

Shaper* kish_open_shaper(kish_engine* engine, const Fetch* file, const kish_font_options* options, const Pen* pen,
                         FontFacts* facts) {
    Shaper* shaper = kish_allocate(engine, sizeof *shaper);
    if (!shaper) return NULL;
    shaper->font = kish_js_open_font(file->bytes, file->size, options->face, options->weight, pen, facts);
    if (shaper->font) return shaper;
    kish_free(engine, shaper);
    KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "HarfBuzz ran out of memory");
    return NULL;
}

void kish_close_shaper(kish_engine* engine, Shaper* shaper) {
    kish_js_close_font(shaper->font);
    kish_free(engine, shaper->infos.items);
    kish_free(engine, shaper->positions.items);
    kish_free(engine, shaper);
}

bool kish_has_character(Shaper* shaper, uint32_t code) {
    return kish_js_has_character(shaper->font, code);
}

bool kish_shape(kish_engine* engine, Shaper* shaper, uint32_t lane, const Piece* piece, Shaped* shaped) {
    (void)lane; // there is one thread
    uint32_t count = kish_js_shape(shaper->font, piece);
    if (count == UINT32_MAX || !KISH_RESERVE(engine, shaper->infos, count) ||
        !KISH_RESERVE(engine, shaper->positions, count))
        return false;
    kish_js_read_glyphs(shaper->font, shaper->infos.items, shaper->positions.items);
    *shaped = (Shaped){count, shaper->infos.items, shaper->positions.items};
    return true;
}

void kish_trace_glyph(Shaper* shaper, uint32_t id, void* context) {
    kish_js_trace_glyph(shaper->font, id, context);
}

uint32_t kish_script_of(Shaper* shaper, uint32_t code) {
    (void)shaper;
    return kish_js_script_of(code);
}

kish_result kish_find_levels(kish_engine* engine, Shaper* shaper, const uint32_t* codes, uint32_t count,
                             kish_text_direction direction, uint8_t* levels, uint8_t* base_level) {
    (void)engine, (void)shaper;
    *base_level = kish_js_find_levels(codes, count, direction, levels);
    return KISH_OK;
}
