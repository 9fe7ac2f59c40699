// From bytes to glyphs. A paragraph is cut into pieces of one direction, script and font, and each is shaped.
#include "text/text.h"
#include "text/unicode.h"

#include <string.h>

enum { CONTEXT = 5, FIRST_RIGHT_TO_LEFT = 0x590, WORD_JOINER = 0x2060, MAX_ISOLATES = 1024 };

typedef struct Shaping {
    kish_engine* engine;
    Workshop* shop;
    const Content* content;
    uint64_t seed; // of the paragraphs' keys
    bool has_fallbacks;
    char language[sizeof(kish_text_def){0}.language];
    Feature features[KISH_MAX_FONT_FEATURES];
    uint32_t feature_count;
    uint32_t at, run_cursor;
} Shaping;

// Fills the workshop's codes and characters from the next paragraph, and moves past its end.
static Paragraph read_paragraph(Shaping* self) {
    Workshop* shop = self->shop;
    const Content* content = self->content;
    Paragraph paragraph = {self->seed, self->at};
    uint32_t count = 0, chosen = 0;
    for (;; count++) {
        uint32_t offset = self->at, code = kish_read_utf8(content->utf8, &self->at);
        if (code == '\r' && content->utf8[self->at] == '\n') self->at++;
        if (!code || kish_ends_paragraph(code)) break;
        uint32_t style = kish_style_at(content, offset, &self->run_cursor);
        uint32_t font = style ? content->runs[style - 1].font : 0;
        if (font != chosen) paragraph.key = kish_hash(paragraph.key, (uint32_t[]){count, font}, 2 * sizeof font);
        chosen = font;
        shop->codes.items[count] = code;
        shop->characters.items[count] = (Character){offset - paragraph.start, (uint8_t)font};
    }
    shop->codes.count = count;
    paragraph.key = kish_hash(paragraph.key, shop->codes.items, count * sizeof(uint32_t));
    return paragraph;
}

// Marks spaces and the chances to break, and hides control characters. Gives the greatest code.
static uint32_t classify(Workshop* shop) {
    uint32_t greatest = 0, *codes = shop->codes.items;
    for (uint32_t i = 0, before = 0; i < shop->codes.count; before = codes[i++]) {
        bool tab = codes[i] == '\t';
        if (codes[i] < ' ' || (codes[i] >= 0x7F && codes[i] < 0xA0)) codes[i] = tab ? ' ' : WORD_JOINER;
        uint8_t* flags = &shop->characters.items[i].flags;
        if (kish_is_space(codes[i])) {
            *flags = tab ? GLYPH_SPACE | GLYPH_TAB : GLYPH_SPACE;
        } else if (kish_is_space(before) || kish_may_break_between(before, codes[i])) {
            *flags = GLYPH_MAY_START_LINE;
        }
        greatest = KISH_MAX(greatest, codes[i]);
    }
    return greatest;
}

static uint32_t script_of(const Workshop* shop, uint32_t code) {
    if (code >= 0x80) return kish_script_of(shop->main_font->shaper, code);
    return (code | 0x20) - 'a' < 26 ? KISH_TAG("Latn") : 0;
}

static bool has(const Workshop* shop, uint32_t font, uint32_t code) {
    return shop->fonts[font] && kish_has_character(shop->fonts[font]->shaper, code);
}

// Marks, joiners and the like stay with what they follow, if they can. `last` is that font, or else `wanted`.
static uint32_t choose_font(const Workshop* shop, uint32_t code, uint32_t wanted, uint32_t last) {
    bool invisible = (code >= 0x200B && code <= 0x200F) || code == WORD_JOINER || (code | 0xF) == 0xFE0F;
    if (shop->fonts[last] && (invisible || has(shop, last, code))) return last;
    if (last != wanted && has(shop, wanted, code)) return wanted;
    uint32_t first = wanted;
    for (uint32_t font = 0; font < KISH_MAX_TEXT_FONTS; font++) {
        if (has(shop, font, code)) return font;
        if (!shop->fonts[first]) first = font;
    }
    return first;
}

static kish_result shape_piece(const Shaping* self, uint32_t first, uint32_t end, uint32_t font_index) {
    kish_engine* engine = self->engine;
    Workshop* shop = self->shop;
    Font* font = shop->fonts[font_index];
    uint8_t level = shop->levels.items[first];
    uint32_t from = first - KISH_MIN(first, CONTEXT), to = KISH_MIN(end + CONTEXT, shop->codes.count);
    Piece piece = {shop->codes.items + from, to - from,      first - from,       end - first, level & 1U,
                   self->language,           self->features, self->feature_count};
    Shaped shaped;
    KISH_TRY(kish_shape(engine, font->shaper, &piece, &shaped));
    if (!KISH_RESERVE(engine, shop->layout.glyphs, (uint64_t)shop->layout.glyphs.count + shaped.count))
        return kish_failure(engine);

    for (uint32_t i = 0, last_cluster = UINT32_MAX; i < shaped.count; i++) {
        uint32_t index = piece.right_to_left ? shaped.count - 1 - i : i;
        const GlyphInfo* info = &shaped.infos[index];
        const GlyphPosition* position = &shaped.positions[index];
        uint32_t id = info->id < font->glyphs.count ? info->id : 0;
        if (!font->glyphs.items[id].traced) KISH_TRY(kish_trace_font_glyph(engine, font, id));
        Character character = shop->characters.items[from + info->cluster];
        shop->layout.glyphs.items[shop->layout.glyphs.count++] = (Glyph){
            .cluster = character.offset,
            .id = (uint16_t)id,
            .font = (uint8_t)font_index,
            .level = level,
            .advance = (float)position->advance * font->unit,
            .offset = {(float)position->x_offset * font->unit, (float)position->y_offset * font->unit},
            .flags = info->cluster == last_cluster ? 0 : character.flags | GLYPH_STARTS_CLUSTER,
        };
        last_cluster = info->cluster;
    }
    return KISH_OK;
}

// FriBidi's time grows with the square of their number.
static kish_result check_isolates(kish_engine* engine, const uint32_t* codes, uint32_t count) {
    uint32_t isolates = 0;
    for (uint32_t i = 0; i < count; i++) isolates += codes[i] >= 0x2066 && codes[i] <= 0x2068;
    if (isolates <= MAX_ISOLATES) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a paragraph may have %d directional isolates", MAX_ISOLATES);
}

static kish_result shape_paragraph(const Shaping* self, Paragraph* paragraph) {
    Workshop* shop = self->shop;
    const uint32_t count = shop->codes.count, *codes = shop->codes.items;
    const Character* characters = shop->characters.items;
    uint8_t* levels = shop->levels.items;
    kish_text_direction direction = self->content->def->direction;
    if (!count) return KISH_OK;
    if (classify(shop) < FIRST_RIGHT_TO_LEFT && direction != KISH_DIRECTION_RTL) {
        memset(levels, 0, count);
    } else {
        KISH_TRY(check_isolates(self->engine, codes, count));
        KISH_TRY(kish_find_levels(self->engine, shop->main_font->shaper, codes, count, direction, levels,
                                  &paragraph->level));
    }

    uint32_t first = 0, script = 0, font = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t its_script = script_of(shop, codes[i]), wanted = characters[i].font;
        bool follows = i && !its_script && codes[i] >= 0x80 && wanted == characters[i - 1].font;
        uint32_t its_font = self->has_fallbacks ? choose_font(shop, codes[i], wanted, follows ? font : wanted) : 0;
        if (i && (levels[i] != levels[first] || its_font != font || (its_script && script && its_script != script))) {
            KISH_TRY(shape_piece(self, first, i, font));
            first = i;
            script = 0;
        }
        font = its_font;
        if (its_script) script = its_script;
    }
    return shape_piece(self, first, count, font);
}

static void read_settings(Shaping* self) {
    const kish_text_def* def = self->content->def;
    // With no language, HarfBuzz would take the process's locale.
    memcpy(self->language, *def->language ? def->language : "und", *def->language ? sizeof self->language : 4);
    for (const kish_font_feature* each = def->features; each < def->features + KISH_MAX_FONT_FEATURES; each++) {
        if (*each->tag)
            self->features[self->feature_count++] = (Feature){KISH_TAG(each->tag), each->value, 0, UINT32_MAX};
    }
    for (int i = 1; i < KISH_MAX_TEXT_FONTS; i++) self->has_fallbacks |= self->shop->fonts[i] != NULL;
    self->seed = kish_hash(def->direction, def->fonts, sizeof def->fonts);
    self->seed = kish_hash(self->seed, self->features, self->feature_count * sizeof(Feature));
    self->seed = kish_hash(self->seed, self->language, sizeof self->language);
}

// An edit leaves a paragraph with its number, or else at its distance from the end. `cursor` starts at 0.
static const Paragraph* find_twin(const Layout* old, uint32_t index, const Paragraph* paragraph, uint32_t growth,
                                  uint32_t* cursor) {
    const Paragraph* all = old->paragraphs.items;
    if (index < old->paragraphs.count && all[index].key == paragraph->key) return &all[index];
    while (*cursor < old->paragraphs.count && (int32_t)(all[*cursor].start + growth - paragraph->start) < 0) ++*cursor;
    return *cursor < old->paragraphs.count && all[*cursor].key == paragraph->key ? &all[*cursor] : NULL;
}

kish_result kish_shape_text(kish_engine* engine, Workshop* shop, const Content* content, const Text* text) {
    if (!KISH_RESERVE(engine, shop->codes, content->size + 1) ||
        !KISH_RESERVE(engine, shop->characters, content->size + 1) ||
        !KISH_RESERVE(engine, shop->levels, content->size + 1))
        return kish_failure(engine);
    Shaping self = {engine, shop, content};
    read_settings(&self);
    Layout* layout = &shop->layout;
    for (uint32_t cursor = 0; self.at <= content->size;) {
        Paragraph paragraph = read_paragraph(&self);
        const Paragraph* twin =
            find_twin(&text->layout, layout->paragraphs.count, &paragraph, content->size - text->content.size, &cursor);
        paragraph.first_glyph = layout->glyphs.count;
        if (!twin) {
            KISH_TRY(shape_paragraph(&self, &paragraph));
        } else if (twin->glyph_count) {
            if (!KISH_RESERVE(engine, layout->glyphs, (uint64_t)layout->glyphs.count + twin->glyph_count))
                return kish_failure(engine);
            memcpy(layout->glyphs.items + layout->glyphs.count, text->layout.glyphs.items + twin->first_glyph,
                   twin->glyph_count * sizeof(Glyph));
            layout->glyphs.count += twin->glyph_count;
            paragraph.level = twin->level;
        }
        paragraph.glyph_count = layout->glyphs.count - paragraph.first_glyph;
        Paragraph* slot = KISH_PUSH(engine, layout->paragraphs);
        if (!slot) return kish_failure(engine);
        *slot = paragraph;
    }
    return KISH_OK;
}
