// Shaping a text's portions, on the workers if they are long, and joining their glyphs.
#include "base/jobs.h"
#include "base/memory.h"
#include "text/text.h"

#include <stdatomic.h>
#include <string.h>

enum { LEAST_CODES_A_LANE = 1024 }; // fewer take less time than waking a worker

typedef struct Work {
    kish_engine* engine;
    Workshop* shop;
    const Piece* settings;
    uint32_t grain; // the portions of a lane
    atomic_bool failed;
} Work;

// Unlike KISH_RESERVE, it records no error.
static bool make_room(kish_engine* engine, Glyphs* glyphs, uint32_t more) {
    uint64_t count = (uint64_t)glyphs->count + more;
    if (count <= glyphs->capacity) return true;
    Glyph* items = count < UINT32_MAX / 2 / sizeof *items
                       ? kish_reallocate(engine, glyphs->items, (size_t)count * 2 * sizeof *items)
                       : NULL;
    if (!items) return false;
    glyphs->items = items;
    glyphs->capacity = (uint32_t)count * 2;
    return true;
}

static bool shape(const Work* work, uint32_t lane, Portion* portion) {
    Workshop* shop = work->shop;
    const Font* font = shop->fonts[portion->font];
    uint8_t level = shop->levels.items[portion->first];
    Piece piece = *work->settings;
    piece.codes = shop->codes.items + portion->from;
    piece.count = portion->to - portion->from;
    piece.first = portion->first - portion->from;
    piece.length = portion->end - portion->first;
    piece.right_to_left = level & 1U;
    Shaped shaped;
    Glyphs* glyphs = &shop->lanes[lane];
    if (!kish_shape(work->engine, font->shaper, lane, &piece, &shaped) ||
        !make_room(work->engine, glyphs, shaped.count))
        return false;

    const Character* characters = shop->characters.items + portion->from;
    bool all_traced = true;
    for (uint32_t i = 0, last_cluster = UINT32_MAX, start = glyphs->count; i < shaped.count; i++) {
        uint32_t index = piece.right_to_left ? shaped.count - 1 - i : i;
        GlyphInfo info = shaped.infos[index];
        GlyphPosition position = shaped.positions[index];
        uint32_t id = info.id < font->glyphs.count ? info.id : 0;
        all_traced &= font->glyphs.items[id].traced;
        glyphs->items[start + i] = (Glyph){
            .cluster = characters[info.cluster].offset,
            .id = (uint16_t)id,
            .font = portion->font,
            .level = level,
            .advance = (float)position.advance * font->unit,
            .offset = {(float)position.x_offset * font->unit, (float)position.y_offset * font->unit},
            .flags = info.cluster == last_cluster ? 0 : characters[info.cluster].flags | GLYPH_STARTS_CLUSTER,
        };
        last_cluster = info.cluster;
    }
    portion->needs_tracing = !all_traced;
    portion->first_glyph = glyphs->count;
    portion->glyph_count = shaped.count;
    glyphs->count += shaped.count;
    return true;
}

static void shape_range(void* context, uint32_t begin, uint32_t end) {
    Work* work = context;
    for (uint32_t i = begin; i < end; i++) {
        Portion* portion = &work->shop->portions.items[i];
        if (!portion->is_known && !shape(work, i / work->grain, portion)) work->failed = true;
    }
}

static kish_result append(kish_engine* engine, Workshop* shop, const Portion* portion, const Glyph* glyphs) {
    Layout* layout = &shop->layout;
    Font* font = shop->fonts[portion->font];
    for (uint32_t i = 0; portion->needs_tracing && i < portion->glyph_count; i++) {
        if (!font->glyphs.items[glyphs[i].id].traced) KISH_TRY(kish_trace_font_glyph(engine, font, glyphs[i].id));
    }
    if (!KISH_RESERVE(engine, layout->glyphs, (uint64_t)layout->glyphs.count + portion->glyph_count))
        return kish_failure(engine);
    memcpy(layout->glyphs.items + layout->glyphs.count, glyphs, portion->glyph_count * sizeof *glyphs);
    layout->paragraphs.items[portion->paragraph].glyph_count += portion->glyph_count;
    layout->glyphs.count += portion->glyph_count;
    return KISH_OK;
}

kish_result kish_shape_portions(kish_engine* engine, Workshop* shop, const Piece* settings, const Layout* old) {
    uint32_t lanes = KISH_CLAMP(shop->codes.count / LEAST_CODES_A_LANE, 1, SHAPING_LANES);
    Work work = {engine, shop, settings, shop->portions.count / lanes + 1};
    for (uint32_t i = 0; i < lanes; i++) shop->lanes[i].count = 0;
    kish_parallel_for(engine, shop->portions.count, work.grain, shape_range, &work);
    if (work.failed) return KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "there is no memory to shape the text");
    for (uint32_t i = 0; i < shop->portions.count; i++) {
        const Portion* portion = &shop->portions.items[i];
        const Glyph* source = portion->is_known ? old->glyphs.items : shop->lanes[i / work.grain].items;
        if (portion->glyph_count) KISH_TRY(append(engine, shop, portion, source + portion->first_glyph));
    }
    return KISH_OK;
}
