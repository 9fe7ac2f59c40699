// Glyphs that the user has chosen and placed, in the stead of shaping and lines.
#include "text/text.h"

// Clusters may come in any order.
static uint32_t find_style(const Content* content, uint32_t offset) {
    uint32_t low = 0;
    for (uint32_t high = content->run_count; low + 1 < high;) {
        uint32_t middle = (low + high) / 2;
        *(content->runs[middle].start <= offset ? &low : &high) = middle;
    }
    return kish_style_at(content, offset, &low);
}

static kish_result take_glyph(kish_engine* engine, const Text* text, const kish_glyph* given, Glyph* glyph) {
    Font* font = given->font < KISH_MAX_TEXT_FONTS ? text->fonts[given->font] : NULL;
    if (!font || !font->shaper || given->id >= font->glyphs.count) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the text's font %u has not loaded, or has no glyph %u",
                         given->font, given->id);
    }
    if (!(fabsf(given->position.x) + fabsf(given->position.y) <= MAX_TEXT_LENGTH))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a glyph's position is out of range");
    *glyph = (Glyph){.cluster = given->cluster,
                     .id = (uint16_t)given->id,
                     .font = (uint8_t)given->font,
                     .level = given->right_to_left,
                     .offset = given->offset,
                     .style = find_style(&text->content, given->cluster),
                     .x = given->position.x,
                     .y = given->position.y,
                     .width = given->advance};
    KISH_TRY(kish_check_finite(engine, &given->offset, sizeof given->offset, KISH_TEXT("a glyph's offset")));
    return font->glyphs.items[given->id].traced ? KISH_OK : kish_trace_font_glyph(engine, font, given->id);
}

kish_result kish_set_text_glyphs(kish_engine* engine, kish_text handle, const kish_glyph* glyphs, uint32_t count) {
    Text* text = kish_resolve(engine, &kish_text_type, handle.id);
    Workshop* shop = text ? kish_get_workshop(engine) : NULL;
    if (!shop) return kish_failure(engine);
    if (count && !glyphs) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the glyphs are NULL");
    if (count > KISH_MAX_TEXT_BYTES)
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a text may have %d glyphs", KISH_MAX_TEXT_BYTES);
    Layout* layout = &shop->layout;
    if (!KISH_RESIZE(engine, layout->glyphs, count) || !KISH_RESIZE(engine, layout->paragraphs, 1))
        return kish_failure(engine);
    for (uint32_t i = 0; i < count; i++) KISH_TRY(take_glyph(engine, text, &glyphs[i], &layout->glyphs.items[i]));
    layout->paragraphs.items[0] = (Paragraph){.glyph_count = count}; // with no key, so no edit reuses it
    layout->lines.count = 0;
    layout->metrics = text->layout.metrics;
    layout->metrics.glyph_count = count;
    return kish_take_layout(engine, shop, text, text->content, text->fonts);
}
