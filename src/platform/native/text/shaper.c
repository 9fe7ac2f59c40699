#include "platform/shaper.h"

#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"
#include "platform/native/text/libraries.h"

#include <string.h>

_Static_assert(sizeof(GlyphInfo) == sizeof(hb_glyph_info_t) && sizeof(GlyphPosition) == sizeof(hb_glyph_position_t) &&
                   sizeof(Feature) == sizeof(hb_feature_t),
               "they are HarfBuzz's");

struct Shaper {
    TextLibraries lib;
    char* file;
    hb_font_t* font;
    hb_buffer_t* buffers[SHAPING_LANES];
    hb_draw_funcs_t* pen;
    ARRAY(uint32_t) classes; // a paragraph's bidirectional types, and then its brackets
};

kish_result kish_start_font_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_fetch(engine, fetch);
}

static hb_draw_funcs_t* wrap_pen(const TextLibraries* lib, const Pen* pen) {
    hb_draw_funcs_t* funcs = lib->draw_funcs_create();
    lib->draw_funcs_set_move_to_func(funcs, (hb_draw_move_to_func_t)pen->move, NULL, NULL);
    lib->draw_funcs_set_line_to_func(funcs, (hb_draw_line_to_func_t)pen->line, NULL, NULL);
    lib->draw_funcs_set_quadratic_to_func(funcs, (hb_draw_quadratic_to_func_t)pen->quadratic, NULL, NULL);
    lib->draw_funcs_set_cubic_to_func(funcs, (hb_draw_cubic_to_func_t)pen->cubic, NULL, NULL);
    return funcs;
}

Shaper* kish_open_shaper(kish_engine* engine, const Fetch* file, const kish_font_options* options, const Pen* pen,
                         FontFacts* facts) {
    Shaper* shaper = kish_allocate(engine, sizeof *shaper);
    if (!shaper) return NULL;
    const TextLibraries* lib = &shaper->lib;
    shaper->file = kish_load_text_libraries(engine, &shaper->lib) ? NULL : kish_allocate(engine, file->size);
    if (!shaper->file) {
        kish_free(engine, shaper);
        return NULL;
    }
    memcpy(shaper->file, file->bytes, file->size);
    hb_blob_t* blob = lib->blob_create(shaper->file, (unsigned)file->size, HB_MEMORY_MODE_WRITABLE, NULL, NULL);
    hb_face_t* face = lib->face_create(blob, options->face);
    shaper->font = lib->font_create(face);
    for (int i = 0; i < SHAPING_LANES; i++) shaper->buffers[i] = lib->buffer_create();
    shaper->pen = wrap_pen(lib, pen);
    if (options->weight > 0)
        lib->font_set_variations(shaper->font, &(hb_variation_t){KISH_TAG("wght"), options->weight}, 1);

    hb_font_extents_t extents;
    lib->font_get_h_extents(shaper->font, &extents);
    hb_set_t* characters = lib->set_create();
    lib->face_collect_unicodes(face, characters);
    *facts = (FontFacts){extents.ascender, extents.descender, lib->set_get_population(characters)};
    lib->set_destroy(characters);
    lib->face_destroy(face);
    lib->blob_destroy(blob);
    return shaper;
}

void kish_close_shaper(kish_engine* engine, Shaper* shaper) {
    shaper->lib.draw_funcs_destroy(shaper->pen);
    for (int i = 0; i < SHAPING_LANES; i++) shaper->lib.buffer_destroy(shaper->buffers[i]);
    shaper->lib.font_destroy(shaper->font);
    kish_free(engine, shaper->classes.items);
    kish_free(engine, shaper->file);
    kish_free(engine, shaper);
}

bool kish_has_character(Shaper* shaper, uint32_t code) {
    hb_codepoint_t id;
    return shaper->lib.font_get_nominal_glyph(shaper->font, code, &id);
}

bool kish_shape(kish_engine* engine, Shaper* shaper, uint32_t lane, const Piece* piece, Shaped* shaped) {
    (void)engine;
    const TextLibraries* lib = &shaper->lib;
    hb_buffer_t* buffer = shaper->buffers[lane];
    lib->buffer_clear_contents(buffer);
    lib->buffer_add_codepoints(buffer, piece->codes, (int)piece->count, piece->first, (int)piece->length);
    lib->buffer_set_direction(buffer, piece->right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    lib->buffer_set_language(buffer, lib->language_from_string(piece->language, -1));
    lib->buffer_guess_segment_properties(buffer);
    lib->shape(shaper->font, buffer, (const hb_feature_t*)piece->features, piece->feature_count);
    shaped->infos = (const GlyphInfo*)lib->buffer_get_glyph_infos(buffer, &shaped->count);
    shaped->positions = (const GlyphPosition*)lib->buffer_get_glyph_positions(buffer, NULL);
    return lib->buffer_allocation_successful(buffer);
}

void kish_trace_glyph(Shaper* shaper, uint32_t id, void* context) {
    shaper->lib.font_draw_glyph(shaper->font, id, shaper->pen, context);
}

uint32_t kish_script_of(Shaper* shaper, uint32_t code) {
    hb_script_t script = shaper->lib.unicode_script(shaper->lib.unicode_funcs_get_default(), code);
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ? 0 : (uint32_t)script;
}

kish_result kish_find_levels(kish_engine* engine, Shaper* shaper, const uint32_t* codes, uint32_t count,
                             kish_text_direction direction, uint8_t* levels, uint8_t* base_level) {
    static const FriBidiParType DIRECTIONS[] = {FRIBIDI_PAR_ON, FRIBIDI_PAR_LTR, FRIBIDI_PAR_RTL};
    if (!KISH_RESERVE(engine, shaper->classes, (uint64_t)count * 2)) return kish_failure(engine);
    const TextLibraries* lib = &shaper->lib;
    uint32_t *types = shaper->classes.items, *brackets = types + count;
    FriBidiParType base = DIRECTIONS[direction];
    lib->get_bidi_types(codes, (int)count, types);
    lib->get_bracket_types(codes, (int)count, types, brackets);
    if (!lib->get_par_embedding_levels_ex(types, brackets, (int)count, &base, (FriBidiLevel*)levels))
        return KISH_FAIL(engine, KISH_ERROR_OUT_OF_MEMORY, "FriBidi ran out of memory");
    *base_level = FRIBIDI_IS_RTL(base) != 0;
    return KISH_OK;
}
