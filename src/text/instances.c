// A layout as the vectors that glyph.wgsl reads. Only those that differ from before are marked for upload.
#include "text/text.h"

#include <string.h>

// The body has two vectors for each style and for the background, and then one for each instance.
static uint32_t first_instance_of(const Content* content) {
    return (content->run_count + 2) * 2;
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
    memset(kish_touch_block(&engine->data, body), 0, body.size);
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

void kish_write_instances(kish_engine* engine, const Workshop* shop, Text* text) {
    const Content* content = &text->content;
    const kish_text_def* def = content->def;
    for (uint32_t style = 0; style <= content->run_count; style++) {
        kish_color4 color = style ? content->runs[style - 1].color : def->color;
        bool unset = color.r == 0 && color.g == 0 && color.b == 0 && color.a == 0;
        float size = kish_size_of_style(content, style);
        put_style(engine, text, style, unset ? def->color : color, (kish_vec2){size, size});
    }

    kish_vec2 box = {text->layout.metrics.width, text->layout.metrics.height};
    float left = -def->anchor.x * box.x, top = def->anchor.y * box.y;
    uint32_t first = first_instance_of(content), end = first;
    if (def->background.a > 0 && box.x > 0) {
        uint32_t style = content->run_count + 1;
        put_style(engine, text, style, def->background, box);
        put(engine, text->body, end++, (f32x4){left, top - box.y, kish_pointer_to(shop->square), (float)style});
    }
    for (uint32_t i = 0; i < text->layout.glyphs.count; i++) {
        const Glyph* glyph = &text->layout.glyphs.items[i];
        Block outline = text->fonts[glyph->font]->glyphs.items[glyph->id].outline;
        if (!outline.size) continue;
        float size = kish_size_of_style(content, glyph->style);
        put(engine, text->body, end++,
            (f32x4){left + glyph->x + glyph->offset.x * size, top - glyph->y + glyph->offset.y * size,
                    kish_pointer_to(outline), (float)glyph->style});
    }
    text->instance_count = end - first;
    put(engine, text->header, 0, (f32x4){kish_pointer_to(text->body), (float)first, (float)text->instance_count});
}
