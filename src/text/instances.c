// A layout as the vectors that glyph.wgsl reads. Only those that differ from before are marked for upload.
#include "text/text.h"

#include <string.h>

// The body has two vectors for each style and for the background, one for the box's top left corner, and then one for
// each instance. Those count from that corner, so that a text may grow without moving them.
static uint32_t first_instance_of(const Content* content) {
    return (content->run_count + 2) * 2 + 1;
}

kish_result kish_reserve_instances(kish_engine* engine, Workshop* shop, Text* text, const Content* content) {
    if (content->def->background.a > 0 && !shop->square.size) {
        Curve sides[] = {
            {{0, 0, 0}, {0, 0.5F, 1}}, {{0, 0.5F, 1}, {1, 1, 1}}, {{1, 1, 1}, {1, 0.5F, 0}}, {{1, 0.5F, 0}, {0, 0, 0}}};
        KISH_TRY(kish_store_outline(engine, sides, 4, 1, &shop->square));
    }
    if (!text->header.size) KISH_TRY(kish_take_block(engine, &engine->data, sizeof(f32x4), &text->header));
    uint32_t most = shop->layout.glyphs.count + 1;
    if (text->mesh_hooks) KISH_TRY(text->mesh_hooks->reserve(engine, text, most));
    uint64_t size = ((uint64_t)first_instance_of(content) + most) * sizeof(f32x4);
    if (size <= text->body.size) return KISH_OK;
    Block body;
    KISH_TRY(kish_take_block(engine, &engine->data, KISH_MAX(size, (uint64_t)text->body.size * 2), &body));
    void* vectors = memset(kish_touch_block(&engine->data, body), 0, body.size);
    memcpy(vectors, kish_vectors_of(engine, text->body), text->body.size);
    kish_return_block(engine, &engine->data, &text->body);
    text->body = body;
    return KISH_OK;
}

static inline void put(kish_engine* engine, Block block, uint32_t index, f32x4 vector) {
    if (!kish_any4((i32x4)kish_vectors_of(engine, block)[index] != (i32x4)vector)) return;
    *(f32x4*)kish_touch_mirror(&engine->data.mirror, block.offset + index * sizeof vector, sizeof vector) = vector;
}

static void put_style(kish_engine* engine, const Text* text, uint32_t style, kish_color4 color, kish_vec2 size) {
    put(engine, text->body, style * 2, (f32x4){color.r, color.g, color.b, color.a});
    put(engine, text->body, style * 2 + 1, (f32x4){size.x, size.y});
}

// Gives the place after its last instance.
static uint32_t put_glyphs(kish_engine* engine, const Text* text, const Paragraph* paragraph, uint32_t place) {
    for (uint32_t i = paragraph->first_glyph, end = i + paragraph->glyph_count; i < end; i++) {
        const Glyph* glyph = &text->layout.glyphs.items[i];
        Block outline = text->fonts[glyph->font]->glyphs.items[glyph->id].outline;
        if (!outline.size) continue;
        float size = kish_size_of_style(&text->content, glyph->style);
        put(engine, text->body, place++,
            (f32x4){glyph->x + glyph->offset.x * size, glyph->offset.y * size - glyph->y, kish_pointer_to(outline),
                    (float)glyph->style});
    }
    return place;
}

void kish_write_instances(kish_engine* engine, const Workshop* shop, Text* text, uint32_t kept) {
    const Content* content = &text->content;
    const kish_text_def* def = content->def;
    for (uint32_t style = 0; style <= content->run_count; style++) {
        kish_color4 color = style ? content->runs[style - 1].color : def->color;
        bool unset = color.r == 0 && color.g == 0 && color.b == 0 && color.a == 0;
        float size = kish_size_of_style(content, style);
        put_style(engine, text, style, unset ? def->color : color, (kish_vec2){size, size});
    }

    kish_vec2 box = {text->layout.metrics.width, text->layout.metrics.height};
    uint32_t first = first_instance_of(content), end = first;
    put(engine, text->body, first - 1, (f32x4){-def->anchor.x * box.x, def->anchor.y * box.y});
    if (def->background.a > 0 && box.x > 0) {
        uint32_t style = content->run_count + 1;
        put_style(engine, text, style, def->background, box);
        put(engine, text->body, end++, (f32x4){0, -box.y, kish_pointer_to(shop->square), (float)style});
    }
    if (kept) end = kish_last_kept(text, kept).end_instance;
    for (uint32_t i = kept; i < text->layout.paragraphs.count; i++) {
        Paragraph* paragraph = &text->layout.paragraphs.items[i];
        end = paragraph->end_instance = put_glyphs(engine, text, paragraph, end);
    }
    text->instance_count = end - first;
    put(engine, text->header, 0, (f32x4){kish_pointer_to(text->body), (float)first, (float)text->instance_count});
}
