// From bytes to glyphs. A paragraph that is new is cut into portions of one direction, script and font.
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
    uint32_t length; // of the paragraph in hand
} Shaping;

static uint64_t hash_bytes(uint64_t hash, const char* bytes, uint32_t size) {
    uint32_t tail = 0;
    memcpy(&tail, bytes + (size & ~3U), size & 3);
    return kish_hash(kish_hash(hash, bytes, size & ~3U), &tail, sizeof tail);
}

// Puts the next paragraph after the workshop's codes and characters, and moves past its end.
static Paragraph read_paragraph(Shaping* self) {
    uint32_t* codes = self->shop->codes.items + self->shop->codes.count;
    Character* characters = self->shop->characters.items + self->shop->codes.count;
    const Content content = *self->content;
    Paragraph paragraph = {self->seed, self->at};
    uint32_t count = 0, chosen = 0, at = self->at, offset;
    for (;; count++) {
        offset = at;
        uint32_t code = kish_read_utf8(content.utf8, &at);
        if ((code < ' ' || code > '~') && (!code || kish_ends_paragraph(code))) break;
        uint32_t style = content.run_count ? kish_style_at(&content, offset, &self->run_cursor) : 0;
        uint32_t font = style ? content.runs[style - 1].font : 0;
        if (font != chosen) paragraph.key = kish_hash(paragraph.key, (uint32_t[]){count, font}, 2 * sizeof font);
        chosen = font;
        codes[count] = code;
        characters[count] = (Character){offset - paragraph.start, (uint8_t)font};
    }
    self->at = at + (content.utf8[offset] == '\r' && content.utf8[at] == '\n');
    self->length = count;
    paragraph.key = hash_bytes(paragraph.key, content.utf8 + paragraph.start, offset - paragraph.start);
    return paragraph;
}

// Marks spaces and the chances to break, and hides control characters. Gives the greatest code, if that is not ASCII.
static uint32_t classify(uint32_t* codes, Character* characters, uint32_t count) {
    uint32_t greatest = 0;
    for (uint32_t i = 0, before = 0; i < count; before = codes[i++]) {
        if (codes[i] > '-' && codes[i] < 0x7F && before > '-' && before < 0x7F) continue; // within a plain word
        bool tab = codes[i] == '\t';
        if (codes[i] < ' ' || (codes[i] >= 0x7F && codes[i] < 0xA0)) codes[i] = tab ? ' ' : WORD_JOINER;
        if (kish_is_space(codes[i])) {
            characters[i].flags = tab ? GLYPH_SPACE | GLYPH_TAB : GLYPH_SPACE;
        } else if (kish_is_space(before) || kish_may_break_between(before, codes[i])) {
            characters[i].flags = GLYPH_MAY_START_LINE;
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

static kish_result add_portion(const Shaping* self, Portion portion) {
    Portion* slot = KISH_PUSH(self->engine, self->shop->portions);
    if (!slot) return kish_failure(self->engine);
    *slot = portion;
    slot->paragraph = self->shop->layout.paragraphs.count;
    return KISH_OK;
}

// `first` and `end` count from the paragraph's start.
static kish_result add_piece(const Shaping* self, uint32_t first, uint32_t end, uint32_t font) {
    uint32_t base = self->shop->codes.count;
    return add_portion(self, (Portion){.from = base + first - KISH_MIN(first, CONTEXT),
                                       .first = base + first,
                                       .end = base + end,
                                       .to = base + KISH_MIN(end + CONTEXT, self->length),
                                       .font = (uint8_t)font});
}

// FriBidi's time grows with the square of their number.
static kish_result check_isolates(kish_engine* engine, const uint32_t* codes, uint32_t count) {
    uint32_t isolates = 0;
    for (uint32_t i = 0; i < count; i++) isolates += codes[i] >= 0x2066 && codes[i] <= 0x2068;
    if (isolates <= MAX_ISOLATES) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a paragraph may have %d directional isolates", MAX_ISOLATES);
}

static kish_result cut_paragraph(const Shaping* self, Paragraph* paragraph) {
    Workshop* shop = self->shop;
    uint32_t count = self->length, *codes = shop->codes.items + shop->codes.count;
    Character* characters = shop->characters.items + shop->codes.count;
    uint8_t* levels = shop->levels.items + shop->codes.count;
    kish_text_direction direction = self->content->def->direction;
    if (!count) return KISH_OK;
    uint32_t greatest = classify(codes, characters, count);
    if (greatest < FIRST_RIGHT_TO_LEFT && direction != KISH_DIRECTION_RTL) {
        memset(levels, 0, count);
        if (greatest < 0x80 && !self->has_fallbacks) return add_piece(self, 0, count, 0);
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
            KISH_TRY(add_piece(self, first, i, font));
            first = i;
            script = 0;
        }
        font = its_font;
        if (its_script) script = its_script;
    }
    return add_piece(self, first, count, font);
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

// An edit leaves a paragraph with its number, or else at its distance from the end. `cursor` only rises.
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
    Shaping self = {engine, shop, content, .at = content->kept_bytes};
    read_settings(&self);
    shop->codes.count = shop->portions.count = 0;
    for (uint32_t cursor = content->kept_paragraphs; self.at <= content->size;) {
        Paragraph paragraph = read_paragraph(&self);
        const Paragraph* twin = find_twin(&text->layout, shop->layout.paragraphs.count, &paragraph,
                                          content->size - text->content.size, &cursor);
        if (twin) {
            KISH_TRY(add_portion(
                &self,
                (Portion){.is_known = true, .first_glyph = twin->first_glyph, .glyph_count = twin->glyph_count}));
            paragraph.level = twin->level;
        } else {
            KISH_TRY(cut_paragraph(&self, &paragraph));
            shop->codes.count += self.length;
        }
        Paragraph* slot = KISH_PUSH(engine, shop->layout.paragraphs);
        if (!slot) return kish_failure(engine);
        *slot = paragraph;
    }
    Piece settings = {.language = self.language, .features = self.features, .feature_count = self.feature_count};
    return kish_shape_portions(engine, shop, &settings, &text->layout);
}
