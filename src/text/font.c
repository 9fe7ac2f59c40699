#include "text/font.h"

#include "base/memory.h"
#include "text/text.h"

enum { CUBIC_PIECES = 4 };

typedef struct Tracing {
    kish_engine* engine;
    Curves curves;
    kish_vec2 at;
    bool failed;
} Tracing;

static void add_curve(Tracing* tracing, kish_vec2 control, kish_vec2 end) {
    Curve* curve = KISH_PUSH(tracing->engine, tracing->curves);
    if (curve) *curve = (Curve){{tracing->at.x, control.x, end.x}, {tracing->at.y, control.y, end.y}};
    tracing->failed |= !curve;
    tracing->at = end;
}

static void move_to(void* funcs, void* context, void* state, float x, float y, void* user) {
    (void)funcs, (void)state, (void)user;
    ((Tracing*)context)->at = (kish_vec2){x, y};
}

static void line_to(void* funcs, void* context, void* state, float x, float y, void* user) {
    (void)funcs, (void)state, (void)user;
    kish_vec2 from = ((Tracing*)context)->at;
    add_curve(context, (kish_vec2){(from.x + x) / 2, (from.y + y) / 2}, (kish_vec2){x, y});
}

static void quadratic_to(void* funcs, void* context, void* state, float x1, float y1, float x, float y, void* user) {
    (void)funcs, (void)state, (void)user;
    add_curve(context, (kish_vec2){x1, y1}, (kish_vec2){x, y});
}

static f32x4 point_on_cubic(const f32x4 p[4], float t) {
    float s = 1 - t;
    return s * s * s * p[0] + 3 * s * s * t * p[1] + 3 * s * t * t * p[2] + t * t * t * p[3];
}

// Each piece becomes the quadratic through its ends and its middle.
static void cubic_to(void* funcs, void* context, void* state, float x1, float y1, float x2, float y2, float x, float y,
                     void* user) {
    (void)funcs, (void)state, (void)user;
    Tracing* tracing = context;
    const f32x4 points[] = {{tracing->at.x, tracing->at.y}, {x1, y1}, {x2, y2}, {x, y}};
    for (int i = 1; i <= CUBIC_PIECES; i++) {
        f32x4 start = {tracing->at.x, tracing->at.y}, end = point_on_cubic(points, (float)i / CUBIC_PIECES);
        f32x4 control = 2 * point_on_cubic(points, ((float)i - 0.5F) / CUBIC_PIECES) - (start + end) / 2;
        add_curve(tracing, (kish_vec2){control[0], control[1]}, (kish_vec2){end[0], end[1]});
    }
}

kish_result kish_trace_font_glyph(kish_engine* engine, Font* font, uint32_t id) {
    Tracing tracing = {engine};
    kish_trace_glyph(font->shaper, id, &tracing);
    FontGlyph* glyph = &font->glyphs.items[id];
    kish_result result = tracing.failed ? kish_failure(engine)
                                        : kish_store_outline(engine, tracing.curves.items, tracing.curves.count,
                                                             font->unit, &glyph->outline);
    glyph->traced = !result;
    kish_free(engine, tracing.curves.items);
    return result;
}

kish_result kish_open_font(kish_engine* engine, Font* font, const Fetch* file, const kish_font_options* options,
                           uint32_t units_per_em, uint32_t glyph_count) {
    static const Pen PEN = {move_to, line_to, quadratic_to, cubic_to};
    FontFacts facts;
    if (!KISH_RESIZE(engine, font->glyphs, glyph_count)) return kish_failure(engine);
    Shaper* shaper = kish_open_shaper(engine, file, options, &PEN, &facts);
    if (!shaper) return kish_failure(engine);
    if (!facts.character_count) {
        kish_close_shaper(engine, shaper);
        return KISH_FAIL(engine, KISH_ERROR_MALFORMED, "the font's table \"cmap\" is missing or corrupt");
    }
    font->shaper = shaper;
    font->unit = 1 / (float)units_per_em;
    font->middle = ((float)facts.ascender + (float)facts.descender) / 2 * font->unit;
    return KISH_OK;
}

kish_result kish_settle_font(kish_engine* engine, Font* font) {
    kish_result result = KISH_OK;
    font->settled = true;
    for (uint32_t i = 0; i < font->waiting.count; i++) {
        Text* text = kish_find(engine, &kish_text_type, font->waiting.items[i]);
        if (text && kish_update_text(engine, text, text->content)) result = kish_failure(engine);
    }
    font->waiting.count = 0;
    return result;
}

static void finish_font(kish_engine* engine, void* object) {
    Font* font = object;
    for (uint32_t i = 0; i < font->glyphs.count; i++)
        kish_return_block(engine, &engine->data, &font->glyphs.items[i].outline);
    if (font->shaper) kish_close_shaper(engine, font->shaper);
    kish_free(engine, font->glyphs.items);
    kish_free(engine, font->waiting.items);
}

const ObjectType kish_font_type = {KISH_TEXT("font"), finish_font};

kish_result kish_release_font(kish_engine* engine, kish_font font) {
    return kish_disown_handle(engine, &kish_font_type, font.id);
}
