// From shaped glyphs to places: wrapping, the order of mixed directions, and alignment.
#include "text/text.h"

typedef struct Setting {
    kish_engine* engine;
    Workshop* shop;
    const Content* content;
    Glyph* glyphs;
    float top; // of the next line
} Setting;

// Gives the end of the line that starts at `first`. A word that is longer than a line breaks between clusters.
static uint32_t fit_line(const Setting* self, uint32_t first, uint32_t end) {
    const kish_text_def* def = self->content->def;
    float limit = def->max_width > 0 ? def->max_width * 1.00001F : INFINITY, x = 0; // a measured width fits
    uint32_t word = first, cluster = first;
    for (uint32_t i = first; i < end; i++) {
        Glyph* glyph = &self->glyphs[i];
        float size = kish_size_of_style(self->content, glyph->style);
        glyph->width = glyph->advance > 0 ? (glyph->advance + def->letter_spacing) * size : glyph->advance * size;
        if (glyph->flags & GLYPH_TAB && glyph->width > 0) {
            float stop = glyph->width * (float)def->tab_size;
            glyph->width = (floorf(x / stop + 0.001F) + 1) * stop - x;
        }
        if (glyph->flags & GLYPH_MAY_START_LINE) word = i;
        if (glyph->flags & GLYPH_STARTS_CLUSTER) cluster = i;
        x += glyph->width;
        if (x > limit && !(glyph->flags & GLYPH_SPACE) && cluster > first) return word > first ? word : cluster;
    }
    return end;
}

// Rule L2 of the bidirectional algorithm: from the deepest level down, each stretch at or above it is reversed.
static void reorder(const Glyph* glyphs, uint32_t* order, uint32_t count, uint32_t deepest) {
    for (uint32_t level = deepest; level > 0; level--) {
        for (uint32_t first = 0, end = 0; first < count; first = ++end) {
            while (end < count && glyphs[order[end]].level >= level) end++;
            for (uint32_t a = first, b = end; a + 1 < b; a++, b--) {
                uint32_t held = order[a];
                order[a] = order[b - 1];
                order[b - 1] = held;
            }
        }
    }
}

static float share_of(kish_text_align align, bool right_to_left) {
    if (align == KISH_ALIGN_CENTER) return 0.5F;
    return align == KISH_ALIGN_RIGHT || align == (right_to_left ? KISH_ALIGN_START : KISH_ALIGN_END) ? 1 : 0;
}

// The spaces at which a line was wrapped hang outside it.
static kish_result set_line(Setting* self, uint32_t first, uint32_t end, bool wrapped, bool right_to_left) {
    Workshop* shop = self->shop;
    const kish_text_def* def = self->content->def;
    Line* line = KISH_PUSH(self->engine, shop->layout.lines);
    if (!line) return kish_failure(self->engine);
    uint32_t inner_end = end, deepest = 0, *order = shop->order.items;
    while (wrapped && inner_end > first && self->glyphs[inner_end - 1].flags & GLYPH_SPACE) inner_end--;
    float size = first < end ? 0 : def->size, x = 0;
    for (uint32_t i = first; i < end; i++) {
        size = KISH_MAX(size, kish_size_of_style(self->content, self->glyphs[i].style));
        deepest = KISH_MAX(deepest, self->glyphs[i].level);
        order[i - first] = i;
    }
    reorder(self->glyphs, order, inner_end - first, deepest);

    float baseline = self->top + size * (def->line_height / 2 + shop->main_font->middle);
    for (uint32_t i = 0; i < inner_end - first; i++) {
        Glyph* glyph = &self->glyphs[order[i]];
        glyph->unaligned_x = x;
        glyph->y = baseline;
        x += glyph->width;
    }
    *line = (Line){first, end, x, share_of(def->align, right_to_left)};
    float hung = 0;
    for (Glyph* space = self->glyphs + inner_end; space < self->glyphs + end; hung += space++->width) {
        space->unaligned_x = right_to_left ? -hung - space->width : x + hung;
        space->y = baseline;
    }
    shop->layout.widest = KISH_MAX(shop->layout.widest, x);
    if (shop->layout.lines.count == 1) shop->layout.metrics.baseline = baseline;
    self->top += size * def->line_height;
    return KISH_OK;
}

// So do those that end a paragraph, if they would make it too wide.
static bool overflows(const Setting* self, uint32_t first, uint32_t end) {
    float limit = self->content->def->max_width, width = 0;
    for (uint32_t i = first; limit > 0 && i < end; i++) width += self->glyphs[i].width;
    return width > limit;
}

kish_result kish_set_lines(kish_engine* engine, Workshop* shop, const Content* content, const Text* text) {
    Layout* layout = &shop->layout;
    float padding = content->def->padding;
    if (!KISH_RESERVE(engine, shop->order, layout->glyphs.count)) return kish_failure(engine);
    Paragraph kept = kish_last_kept(text, content->kept_paragraphs);
    Setting self = {engine, shop, content, layout->glyphs.items, content->kept_paragraphs ? kept.bottom : padding};
    layout->metrics.baseline = text->layout.metrics.baseline;
    uint32_t first = kept.first_glyph + kept.glyph_count;
    for (uint32_t index = content->kept_paragraphs, cursor = 0; index < layout->paragraphs.count; index++) {
        Paragraph* paragraph = &layout->paragraphs.items[index];
        paragraph->first_glyph = first;
        uint32_t end = first + paragraph->glyph_count;
        for (uint32_t i = first; i < end; i++)
            self.glyphs[i].style = kish_style_at(content, paragraph->start + self.glyphs[i].cluster, &cursor);
        do {
            uint32_t next = fit_line(&self, first, end);
            KISH_TRY(set_line(&self, first, next, next < end || overflows(&self, first, end), paragraph->level & 1));
            first = next;
        } while (first < end);
        paragraph->end_line = layout->lines.count;
        paragraph->bottom = self.top;
        paragraph->widest = layout->widest;
    }
    layout->metrics = (kish_text_metrics){layout->widest + 2 * padding, self.top + padding, layout->metrics.baseline,
                                          layout->lines.count, layout->glyphs.count};
    return KISH_OK;
}

void kish_align_lines(Text* text, uint32_t kept) {
    const Layout* layout = &text->layout;
    for (uint32_t index = kish_last_kept(text, kept).end_line; index < layout->lines.count; index++) {
        Line line = layout->lines.items[index];
        float shift = text->def.padding + (layout->widest - line.width) * line.share;
        Glyph* glyphs = layout->glyphs.items;
        for (uint32_t i = line.first_glyph; i < line.end_glyph; i++) glyphs[i].x = glyphs[i].unaligned_x + shift;
    }
}
