// The public calls on a text, and the checks of what they are given.
#include "text/text.h"

#include "text/unicode.h"

#include <string.h>

static kish_result check_size(kish_engine* engine, uint32_t size) {
    if (size <= KISH_MAX_TEXT_BYTES) return KISH_OK;
    return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a text may have %d bytes", KISH_MAX_TEXT_BYTES);
}

static kish_result check_utf8(kish_engine* engine, const char* utf8, uint32_t* size) {
    if (!utf8) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the text is NULL");
    for (*size = 0; utf8[*size] && *size <= KISH_MAX_TEXT_BYTES;) {
        uint32_t start = *size;
        if (kish_read_utf8(utf8, size) != NO_CHARACTER) continue;
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT,
                         "the text is not UTF-8: at byte %u, 0x%02X starts no character", start, (uint8_t)utf8[start]);
    }
    return check_size(engine, *size);
}

static bool is_length(float value) {
    return value >= 0 && value <= MAX_TEXT_LENGTH;
}

static kish_result check_def(kish_engine* engine, const kish_text_def* def) {
    if (!def) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a text needs a def with a font");
    KISH_TRY(kish_check_def(engine, def));
    KISH_TRY(kish_check_finite(engine, &def->color, sizeof def->color, KISH_TEXT("the colour")));
    KISH_TRY(kish_check_finite(engine, &def->background, sizeof def->background, KISH_TEXT("the background")));
    const char* wrong = NULL;
    if (!is_length(def->size) || def->size == 0) wrong = KISH_TEXT("size");
    if (!(def->max_width >= 0)) wrong = KISH_TEXT("max_width");
    if (!is_length(def->line_height)) wrong = KISH_TEXT("line_height");
    if (!is_length(fabsf(def->letter_spacing))) wrong = KISH_TEXT("letter_spacing");
    if (!is_length(fabsf(def->anchor.x) + fabsf(def->anchor.y))) wrong = KISH_TEXT("anchor");
    if (!is_length(def->padding)) wrong = KISH_TEXT("padding");
    if (!def->tab_size) wrong = KISH_TEXT("tab_size");
    if ((uint32_t)def->align > KISH_ALIGN_RIGHT) wrong = KISH_TEXT("align");
    if ((uint32_t)def->direction > KISH_DIRECTION_RTL) wrong = KISH_TEXT("direction");
    if (!memchr(def->language, 0, sizeof def->language)) wrong = KISH_TEXT("language");
    for (int i = 0; i < KISH_MAX_FONT_FEATURES; i++) {
        const char* tag = def->features[i].tag;
        if (*tag && memchr(tag, 0, 5) != tag + 4) wrong = KISH_TEXT("a feature's tag");
    }
    return wrong ? KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s is out of range", wrong) : KISH_OK;
}

static bool is_span(const Content* content, uint32_t start, uint32_t length) {
    return start <= content->size && length <= content->size - start && (content->utf8[start] & 0xC0) != 0x80 &&
           (content->utf8[start + length] & 0xC0) != 0x80;
}

static kish_result check_runs(kish_engine* engine, const Content* content) {
    if (content->run_count && !content->runs)
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the runs are NULL");
    if (content->run_count > KISH_MAX_TEXT_BYTES)
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a text may have %d runs", KISH_MAX_TEXT_BYTES);
    for (uint32_t i = 0, end = 0; i < content->run_count; i++) {
        const kish_text_run* run = &content->runs[i];
        const char* flaw = NULL;
        if (!is_length(run->size)) flaw = KISH_TEXT("has a size that is out of range");
        if (run->font && (run->font >= KISH_MAX_TEXT_FONTS || !content->def->fonts[run->font].id))
            flaw = KISH_TEXT("names a font that the text lacks");
        if (run->start < end) flaw = KISH_TEXT("starts before the end of the one before");
        if (!is_span(content, run->start, run->length)) flaw = KISH_TEXT("goes past the end, or splits a character");
        if (flaw) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "run %u %s", i, flaw);
        KISH_TRY(kish_check_finite(engine, &run->color, sizeof run->color, KISH_TEXT("a run's colour")));
        end = run->start + run->length;
    }
    return KISH_OK;
}

kish_text_def kish_default_text_def(void) {
    return (kish_text_def){KISH_COOKIE, .size = 16, .color = {1, 1, 1, 1}, .line_height = 1.2F, .tab_size = 4};
}

kish_text kish_create_text(kish_engine* engine, const char* utf8, const kish_text_def* def) {
    Content content = {def, utf8};
    if (check_def(engine, def) || check_utf8(engine, utf8, &content.size)) return (kish_text){0};
    Text* text = kish_create_object(engine, &kish_text_type, sizeof *text);
    if (text && !kish_update_text(engine, text, content)) return (kish_text){text->object.id};
    kish_disown(engine, text);
    return (kish_text){0};
}

kish_result kish_release_text(kish_engine* engine, kish_text text) {
    return kish_disown_handle(engine, &kish_text_type, text.id);
}

kish_result kish_set_text_def(kish_engine* engine, kish_text handle, const kish_text_def* def) {
    Text* text = kish_resolve(engine, &kish_text_type, handle.id);
    if (!text) return kish_failure(engine);
    KISH_TRY(check_def(engine, def));
    Content content = text->content;
    content.def = def;
    KISH_TRY(check_runs(engine, &content));
    return kish_update_text(engine, text, content);
}

kish_text_def kish_get_text_def(kish_engine* engine, kish_text handle) {
    const Text* text = kish_resolve(engine, &kish_text_type, handle.id);
    return text ? text->def : kish_default_text_def();
}

kish_result kish_set_text(kish_engine* engine, kish_text handle, const char* utf8, const kish_text_run* runs,
                          uint32_t run_count) {
    Text* text = kish_resolve(engine, &kish_text_type, handle.id);
    if (!text) return kish_failure(engine);
    Content content = {&text->def, utf8 ? utf8 : text->content.utf8, text->content.size, runs, run_count};
    if (utf8) KISH_TRY(check_utf8(engine, utf8, &content.size));
    KISH_TRY(check_runs(engine, &content));
    return kish_update_text(engine, text, content);
}

// Where the edge of a run goes.
static uint32_t move_edge(uint32_t edge, uint32_t start, uint32_t removed, uint32_t added) {
    return edge < start || !edge ? edge : KISH_MAX(edge, start + removed) - removed + added;
}

// Keeps the paragraphs before the one with the byte that precedes the edit: that may be half of a line ending.
static void keep_paragraphs(const Layout* layout, uint32_t start, Content* content) {
    for (uint32_t i = layout->paragraphs.count; i-- > 0;) {
        content->kept_paragraphs = i;
        content->kept_bytes = layout->paragraphs.items[i].start;
        if (content->kept_bytes < start) return;
    }
}

kish_result kish_edit_text(kish_engine* engine, kish_text handle, uint32_t start, uint32_t length, const char* utf8) {
    Text* text = kish_resolve(engine, &kish_text_type, handle.id);
    Workshop* shop = text ? kish_get_workshop(engine) : NULL;
    if (!shop) return kish_failure(engine);
    const Content* old = &text->content;
    if (!is_span(old, start, length))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the edit goes past the end, or splits a character");
    uint32_t added;
    KISH_TRY(check_utf8(engine, utf8, &added));
    uint32_t size = old->size - length + added;
    KISH_TRY(check_size(engine, size));
    if (!KISH_RESERVE(engine, shop->edited_bytes, size + 1) || !KISH_RESERVE(engine, shop->edited_runs, old->run_count))
        return kish_failure(engine);

    char* bytes = shop->edited_bytes.items;
    Content content = {&text->def, bytes, size, shop->edited_runs.items};
    for (uint32_t i = 0; i < old->run_count; i++) {
        kish_text_run run = old->runs[i];
        uint32_t end = move_edge(run.start + run.length, start, length, added);
        run.start = move_edge(run.start, start, length, added);
        run.length = end - run.start;
        if (run.length) shop->edited_runs.items[content.run_count++] = run;
    }
    // Losing a run renumbers the styles, and moves all the instances.
    if (content.run_count == old->run_count) keep_paragraphs(&text->layout, start, &content);
    memcpy(bytes + content.kept_bytes, old->utf8 + content.kept_bytes, start - content.kept_bytes);
    memcpy(bytes + start, utf8, added);
    memcpy(bytes + start + added, old->utf8 + start + length, old->size - start - length + 1);
    return kish_update_text(engine, text, content);
}

const char* kish_get_text(kish_engine* engine, kish_text handle) {
    const Text* text = kish_resolve(engine, &kish_text_type, handle.id);
    return text ? text->content.utf8 : "";
}

kish_text_metrics kish_measure_text(kish_engine* engine, kish_text handle) {
    const Text* text = kish_resolve(engine, &kish_text_type, handle.id);
    return text ? text->layout.metrics : (kish_text_metrics){0};
}

uint32_t kish_get_text_glyphs(kish_engine* engine, kish_text handle, kish_glyph* glyphs, uint32_t capacity) {
    const Text* text = kish_resolve(engine, &kish_text_type, handle.id);
    if (!text) return 0;
    const Paragraph* paragraph = text->layout.paragraphs.items;
    for (uint32_t i = 0; glyphs && i < KISH_MIN(capacity, text->layout.glyphs.count); i++) {
        while (i >= paragraph->first_glyph + paragraph->glyph_count) paragraph++;
        const Glyph* glyph = &text->layout.glyphs.items[i];
        glyphs[i] = (kish_glyph){
            glyph->id,    glyph->font,     paragraph->start + glyph->cluster, {glyph->x, glyph->y}, glyph->offset,
            glyph->width, glyph->level & 1};
    }
    return text->layout.glyphs.count;
}
