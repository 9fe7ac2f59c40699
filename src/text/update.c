// Taking a text to new content, wholly or not at all.
#include "base/memory.h"
#include "text/text.h"

#include <string.h>

static void free_layout(kish_engine* engine, Layout* layout) {
    kish_free(engine, layout->paragraphs.items);
    kish_free(engine, layout->lines.items);
    kish_free(engine, layout->glyphs.items);
}

static void finish_workshop(kish_engine* engine, void* listener) {
    Workshop* shop = listener;
    void* blocks[] = {shop->codes.items,        shop->characters.items,  shop->levels.items,  shop->order.items,
                      shop->edited_bytes.items, shop->edited_runs.items, shop->portions.items};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) kish_free(engine, blocks[i]);
    for (int i = 0; i < SHAPING_LANES; i++) kish_free(engine, shop->lanes[i].items);
    free_layout(engine, &shop->layout);
    kish_return_block(engine, &engine->data, &shop->square);
}

Workshop* kish_get_workshop(kish_engine* engine) {
    static const ListenerType TYPE = {.finish = finish_workshop};
    return kish_get_listener(engine, &TYPE, sizeof(Workshop), 0);
}

static void hold_fonts(kish_engine* engine, Text* text, Font* const* fonts) {
    for (int i = 0; i < KISH_MAX_TEXT_FONTS; i++) kish_retain(fonts[i]);
    for (int i = 0; i < KISH_MAX_TEXT_FONTS; i++) {
        kish_release(engine, text->fonts[i]);
        text->fonts[i] = fonts[i];
    }
}

static void finish_text(kish_engine* engine, void* object) {
    Text* text = object;
    hold_fonts(engine, text, (Font* [KISH_MAX_TEXT_FONTS]){0});
    kish_disown(engine, kish_find(engine, NULL, text->geometry));
    kish_return_block(engine, &engine->data, &text->header);
    kish_return_block(engine, &engine->data, &text->body);
    free_layout(engine, &text->layout);
    kish_free(engine, text->bytes.items);
    kish_free(engine, text->runs.items);
}

const ObjectType kish_text_type = {KISH_TEXT("text"), finish_text};

// Gives the workshop those that have loaded, and no main font while any still may.
static kish_result find_fonts(kish_engine* engine, Workshop* shop, const Text* text, const kish_text_def* def,
                              Font** fonts) {
    bool settled = true;
    shop->main_font = NULL;
    for (int i = 0; i < KISH_MAX_TEXT_FONTS; i++) {
        bool wanted = !i || def->fonts[i].id;
        Font* font = fonts[i] = wanted ? kish_resolve(engine, &kish_font_type, def->fonts[i].id) : NULL;
        if (wanted && !font) return kish_failure(engine);
        shop->fonts[i] = font && font->shaper ? font : NULL;
        if (!shop->main_font) shop->main_font = shop->fonts[i];
        if (!font || font->settled) continue;
        settled = false;
        if (font == text->fonts[i]) continue;
        uint64_t* id = KISH_PUSH(engine, font->waiting);
        if (!id) return kish_failure(engine);
        *id = text->object.id;
    }
    if (!settled) shop->main_font = NULL;
    return KISH_OK;
}

// All but the first `kept`. There is room already.
static void copy_items(Array* to, const void* items, uint32_t kept, uint32_t count, size_t item_size) {
    size_t skipped = kept * item_size;
    if (count > kept) memmove((char*)to->items + skipped, (const char*)items + skipped, (count - kept) * item_size);
    to->count = count;
}

#define COPY_ITEMS(to, from, kept, count) copy_items(&(to).untyped, from, kept, count, sizeof *(to).items)

kish_result kish_take_layout(kish_engine* engine, Workshop* shop, Text* text, Content content, Font* const* fonts) {
    const Layout* layout = &shop->layout;
    bool has_room = KISH_RESERVE(engine, text->bytes, content.size + 1) &&
                    KISH_RESERVE(engine, text->runs, content.run_count) &&
                    KISH_RESERVE(engine, text->layout.paragraphs, layout->paragraphs.count) &&
                    KISH_RESERVE(engine, text->layout.lines, layout->lines.count) &&
                    KISH_RESERVE(engine, text->layout.glyphs, layout->glyphs.count);
    text->content.utf8 = text->bytes.items;
    text->content.runs = text->runs.items;
    if (!has_room) return kish_failure(engine);
    KISH_TRY(kish_reserve_instances(engine, shop, text, &content));

    memmove(&text->def, content.def, sizeof text->def);
    Paragraph kept = kish_last_kept(text, content.kept_paragraphs);
    COPY_ITEMS(text->bytes, content.utf8, content.kept_bytes, content.size + 1);
    COPY_ITEMS(text->runs, content.runs, 0, content.run_count);
    COPY_ITEMS(text->layout.paragraphs, layout->paragraphs.items, content.kept_paragraphs, layout->paragraphs.count);
    COPY_ITEMS(text->layout.lines, layout->lines.items, kept.end_line, layout->lines.count);
    COPY_ITEMS(text->layout.glyphs, layout->glyphs.items, kept.first_glyph + kept.glyph_count, layout->glyphs.count);
    // Lines are aligned within the widest, so all may move if that changes.
    uint32_t unmoved = layout->widest == text->layout.widest ? content.kept_paragraphs : 0;
    text->layout.widest = layout->widest;
    text->layout.metrics = layout->metrics;
    text->content = (Content){&text->def, text->bytes.items, content.size, text->runs.items, content.run_count};
    hold_fonts(engine, text, fonts);
    kish_align_lines(text, unmoved);
    kish_write_instances(engine, shop, text, unmoved);
    if (text->mesh_hooks) text->mesh_hooks->follow(engine, text);
    return KISH_OK;
}

kish_result kish_update_text(kish_engine* engine, Text* text, Content content) {
    Workshop* shop = kish_get_workshop(engine);
    if (!shop) return kish_failure(engine);
    Font* fonts[KISH_MAX_TEXT_FONTS];
    KISH_TRY(find_fonts(engine, shop, text, content.def, fonts));
    Layout* layout = &shop->layout;
    Paragraph kept = kish_last_kept(text, content.kept_paragraphs);
    layout->paragraphs.count = content.kept_paragraphs;
    layout->lines.count = kept.end_line;
    layout->glyphs.count = kept.first_glyph + kept.glyph_count;
    layout->widest = kept.widest;
    layout->metrics = (kish_text_metrics){0};
    if (shop->main_font) {
        KISH_TRY(kish_shape_text(engine, shop, &content, text));
        KISH_TRY(kish_set_lines(engine, shop, &content, text));
    }
    return kish_take_layout(engine, shop, text, content, fonts);
}
