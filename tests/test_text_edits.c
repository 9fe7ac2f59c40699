// Changing a part of a text.
#include "random.h"
#include "text_rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void an_edit_gives_what_a_new_text_would_and_uploads_little(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_text_def def = def_of(rig);
    def.max_width = 9000;
    kish_text text = kish_create_text(engine, "one\nשתיים two\nof ice\nfour", &def);
    assert_ok(rig, kish_set_text(engine, text, NULL, &(kish_text_run){26, 4, .size = 100}, 1));
    assert_ok(rig, kish_edit_text(engine, text, 21, 1, "f"));
    assert_ok(rig, kish_edit_text(engine, text, 0, 0, "new\n"));
    assert_string_equal(kish_get_text(engine, text), "new\none\nשתיים two\noffice\nfour");
    kish_text fresh = kish_create_text(engine, kish_get_text(engine, text), &def);
    assert_ok(rig, kish_set_text(engine, fresh, NULL, &(kish_text_run){30, 4, .size = 100}, 1));
    kish_glyph edited[128], glyphs[128];
    uint32_t count = kish_get_text_glyphs(engine, text, edited, 128);
    assert_int_equal(kish_get_text_glyphs(engine, fresh, glyphs, 128), count);
    for (uint32_t i = 0; i < count; i++)
        assert_memory_equal(&edited[i], &glyphs[i], offsetof(kish_glyph, right_to_left));

    static char page[20001];
    for (int i = 0; i < 20000; i++) page[i] = i % 5 == 4 ? '\n' : '1';
    assert_ok(rig, kish_set_text(engine, text, page, NULL, 0));
    assert_ok(rig, kish_edit_text(engine, text, 10000, 1, "2"));
    assert_ok(rig, kish_render_frame(engine, 0));
    long allocations = rig->allocations;
    assert_ok(rig, kish_edit_text(engine, text, 10000, 1, "1"));
    assert_int_equal(rig->allocations, allocations);
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_uint_in_range(kish_get_stats(engine).bytes_uploaded, 16, 3 * 4096);
}

static uint32_t start_of_character(const char* words, uint32_t at) {
    while ((words[at] & 0xC0) == 0x80) at--;
    return at;
}

static Picture draw_alone(Rig* rig, kish_task renderer, kish_text text) {
    kish_text_layer_def place = kish_default_text_layer_def();
    place.position = (kish_vec2){MIDDLE, MIDDLE};
    kish_text_layer layer = kish_create_text_layer(rig->engine, renderer, text, &place);
    Picture picture = draw_picture(rig);
    assert_ok(rig, kish_destroy_text_layer(rig->engine, layer));
    return picture;
}

// Setting the def lays the twin out from its start, with the runs that the same edits left it.
static void any_edits_look_as_the_whole_text_set_at_once_does(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    static const char* const PIECES[] = {"", "\n", "\r", "\r\n", "i\n", "\nab", "wide words ", "שתי", "\t", "f"};
    enum { MOST_GLYPHS = 512 };
    static kish_glyph placed[2][MOST_GLYPHS];
    uint64_t seed = first_seed();
    kish_task renderer = add_renderer(rig);
    kish_text_def def = def_of(rig);
    def.size = 4;
    def.anchor = (kish_vec2){0.5F, 0.5F};
    for (uint32_t round = 0; round < 10; round++) {
        def.align = (kish_text_align)(round % (KISH_ALIGN_RIGHT + 1));
        def.max_width = round % 2 ? 30 : 0;
        def.padding = (float)(round % 3);
        def.background = (kish_color4){0, 0, 1, round < 5 ? 0 : 1};
        const kish_text_run runs[] = {{1, 0}, {2, 3, .color = {1, 0, 0, 1}}, {8, 1, .size = 7}, {10, 4, .size = 3}};
        kish_text texts[2];
        for (int i = 0; i < 2; i++) {
            texts[i] = kish_create_text(engine, "one\ntwo\n3\nfour", &def);
            assert_ok(rig, kish_set_text(engine, texts[i], NULL, runs, 4));
        }
        for (int step = 0; step < 40; step++) {
            const char* words = kish_get_text(engine, texts[0]);
            uint32_t size = (uint32_t)strlen(words), start = step % 3 ? draw_below(&seed, size + 1) : size;
            uint32_t end = start + draw_below(&seed, 3);
            start = start_of_character(words, start);
            end = start_of_character(words, end < size ? end : size);
            const char* piece = PIECES[draw_below(&seed, sizeof PIECES / sizeof *PIECES)];
            char expected[MOST_GLYPHS];
            assert_true(snprintf(expected, MOST_GLYPHS, "%.*s%s%s", (int)start, words, piece, words + end) <
                        MOST_GLYPHS);
            for (int i = 0; i < 2; i++) assert_ok(rig, kish_edit_text(engine, texts[i], start, end - start, piece));
            assert_string_equal(kish_get_text(engine, texts[0]), expected);
            assert_ok(rig, kish_set_text_def(engine, texts[1], &def));

            kish_text_metrics metrics[2];
            Picture pictures[2];
            for (int i = 0; i < 2; i++) {
                metrics[i] = kish_measure_text(engine, texts[i]);
                kish_get_text_glyphs(engine, texts[i], placed[i], MOST_GLYPHS);
                pictures[i] = draw_alone(rig, renderer, texts[i]);
            }
            assert_memory_equal(&metrics[0], &metrics[1], sizeof *metrics);
            for (uint32_t i = 0; i < metrics[0].glyph_count; i++)
                assert_memory_equal(&placed[0][i], &placed[1][i], offsetof(kish_glyph, right_to_left));
            assert_true(rmse_between(pictures[0], pictures[1]) == 0 && rmse_from_blank(pictures[0]) > 1);
            for (int i = 0; i < 2; i++) free(pictures[i].rgba);
        }
    }
}

static void a_log_that_grows_upward_uploads_only_its_new_line(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_text_def def = def_of(rig);
    def.anchor.y = 1;
    kish_text text = kish_create_text(engine, "", &def);
    enum { LINES = 3000 };
    for (uint32_t i = 0; i < LINES; i++) {
        if (i == LINES - 1) assert_ok(rig, kish_render_frame(engine, 0));
        assert_ok(rig, kish_edit_text(engine, text, i * 5, 0, "line\n"));
    }
    assert_ok(rig, kish_render_frame(engine, 0));
    assert_uint_in_range(kish_get_stats(engine).bytes_uploaded, 64, 6 * 4096);
    assert_int_equal(kish_measure_text(engine, text).line_count, LINES + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_edit_gives_what_a_new_text_would_and_uploads_little),
        RIG_TEST(any_edits_look_as_the_whole_text_set_at_once_does),
        RIG_TEST(a_log_that_grows_upward_uploads_only_its_new_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
