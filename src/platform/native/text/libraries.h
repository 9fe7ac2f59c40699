// HarfBuzz and FriBidi, loaded with the first font, so that a program which draws no text does not wait for them.
#pragma once

#include <kish/error.h>

#include <fribidi/fribidi.h>
#include <harfbuzz/hb.h>

// clang-format off
#define KISH_HARFBUZZ_FUNCTIONS(F) \
    F(blob_create) F(blob_destroy) F(face_create) F(face_destroy) F(face_collect_unicodes) \
    F(set_create) F(set_destroy) F(set_get_population) \
    F(font_create) F(font_destroy) F(font_set_variations) F(font_get_h_extents) F(font_get_nominal_glyph) \
    F(font_draw_glyph) F(draw_funcs_create) F(draw_funcs_destroy) F(draw_funcs_set_move_to_func) \
    F(draw_funcs_set_line_to_func) F(draw_funcs_set_quadratic_to_func) F(draw_funcs_set_cubic_to_func) \
    F(buffer_create) F(buffer_destroy) F(buffer_clear_contents) F(buffer_add_codepoints) F(buffer_set_direction) \
    F(buffer_set_language) F(buffer_guess_segment_properties) F(buffer_allocation_successful) \
    F(buffer_get_glyph_infos) F(buffer_get_glyph_positions) \
    F(language_from_string) F(shape) F(unicode_funcs_get_default) F(unicode_script)
#define KISH_FRIBIDI_FUNCTIONS(F) F(get_bidi_types) F(get_bracket_types) F(get_par_embedding_levels_ex)
// clang-format on

typedef struct TextLibraries {
// NOLINTBEGIN(bugprone-macro-parentheses): they declare members
#define KISH_DECLARE_HARFBUZZ(name) __typeof__(hb_##name)* name;
#define KISH_DECLARE_FRIBIDI(name) __typeof__(fribidi_##name)* name;
    // NOLINTEND(bugprone-macro-parentheses)
    KISH_HARFBUZZ_FUNCTIONS(KISH_DECLARE_HARFBUZZ)
    KISH_FRIBIDI_FUNCTIONS(KISH_DECLARE_FRIBIDI)
} TextLibraries;

kish_result kish_load_text_libraries(kish_engine* engine, TextLibraries* libraries);
