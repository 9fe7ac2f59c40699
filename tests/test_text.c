// Fonts, layout, and text in 2D and in a scene. The gallery holds the glyphs' pixels to Babylon Lite's.
#include "random.h"
#include "text_rig.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK "█"
#define assert_near(actual, expected) assert_float_equal(actual, expected, 0.01F)

static kish_glyph glyphs[128];

static kish_text_metrics read_back(Rig* rig, kish_text text) {
    assert_ok(rig, kish_get_error(rig->engine)->code);
    assert_true(kish_get_text_glyphs(rig->engine, text, glyphs, 128) <= 128);
    return kish_measure_text(rig->engine, text);
}

static kish_text_metrics lay_out(Rig* rig, const char* words, const kish_text_def* def) {
    return read_back(rig, kish_create_text(rig->engine, words, def));
}

static void it_kerns_and_joins_letters_unless_told_not_to(void** state) {
    Rig* rig = *state;
    kish_text_def def = def_of(rig);
    kish_text_metrics letter = lay_out(rig, "A", &def);
    assert_near(letter.width, 1401);
    assert_near(letter.height, 2457.6F);
    assert_near(letter.baseline, 1228.8F + (1901 - 483) / 2.F);
    assert_true(lay_out(rig, "AV", &def).width < 2700);
    assert_int_equal(lay_out(rig, "office", &def).glyph_count, 4);
    assert_int_equal(glyphs[2].cluster, 4);
    def.features[0] = (kish_font_feature){"kern", 0};
    def.features[1] = (kish_font_feature){"liga", 0};
    assert_near(lay_out(rig, "AV", &def).width, 2802);
    assert_int_equal(lay_out(rig, "office", &def).glyph_count, 6);

    lay_out(rig, "б", &def);
    uint32_t russian = glyphs[0].id;
    strcpy(def.language, "sr");
    lay_out(rig, "б", &def);
    assert_int_not_equal(glyphs[0].id, russian);
}

static void directions_mix_within_a_paragraph(void** state) {
    Rig* rig = *state;
    kish_text_def def = def_of(rig);
    lay_out(rig, "a אב 12 ג b", &def); // it shows as: a ג 12 בא b
    static const int LEFT_TO_RIGHT[] = {0, 1, 8, 7, 5, 6, 4, 3, 2, 9, 10};
    for (int i = 1; i < 11; i++)
        assert_true(glyphs[LEFT_TO_RIGHT[i - 1]].position.x < glyphs[LEFT_TO_RIGHT[i]].position.x);
    assert_true(glyphs[2].right_to_left && !glyphs[5].right_to_left);

    lay_out(rig, ")", &def);
    uint32_t closing = glyphs[0].id;
    kish_text_metrics metrics = lay_out(rig, "א(ב)\nwide enough", &def);
    assert_int_equal(glyphs[1].id, closing);
    assert_near(glyphs[0].position.x + glyphs[0].advance, metrics.width);

    def.max_width = 5000; // the first word stays on the first line
    assert_int_equal(lay_out(rig, "אבג דהו", &def).line_count, 2);
    assert_true(glyphs[0].position.y < glyphs[4].position.y && glyphs[0].position.x > glyphs[2].position.x);
    def.direction = KISH_DIRECTION_RTL;
    lay_out(rig, "ab!", &def);
    assert_near(glyphs[2].position.x, 0);

    lay_out(rig, "ببب ب", &def); // initial, medial, final and alone
    assert_true(glyphs[0].id != glyphs[1].id && glyphs[1].id != glyphs[2].id && glyphs[2].id != glyphs[4].id);
}

static void other_fonts_stand_in_and_else_a_box_does(void** state) {
    Rig* rig = *state;
    kish_text_def def = def_of(rig);
    def.fonts[2] = kish_load_font(rig->engine, FONT("NotoSerifDevanagari-VF.ttf"), NULL, NULL);
    assert_int_equal(lay_out(rig, "aक्ष字b", &def).glyph_count, 4); // three characters are one conjunct
    assert_true(glyphs[0].font == 0 && glyphs[1].font == 2 && glyphs[2].id == 0 && glyphs[2].advance > 0);
    assert_true(glyphs[2].font == 0 && glyphs[3].font == 0);

    def.fonts[1] = kish_load_font(rig->engine, FONT("NotoSans-VF.ttf"), &(kish_font_options){.weight = 900}, NULL);
    def.fonts[2] = kish_load_font(rig->engine, FONT("NotoSans-VF.ttf"), NULL, NULL);
    kish_text text = kish_create_text(rig->engine, "mmm", &def);
    assert_ok(rig, kish_set_text(rig->engine, text, NULL, (kish_text_run[]){{1, 1, .font = 1}, {2, 1, .font = 2}}, 2));
    read_back(rig, text);
    assert_true(glyphs[0].font == 0 && glyphs[1].font == 1 && glyphs[1].advance > glyphs[2].advance);
}

static void lines_break_and_align(void** state) {
    Rig* rig = *state;
    kish_text_def def = def_of(rig);
    assert_int_equal(lay_out(rig, "a\r\nb\rc\n\n", &def).line_count, 5);
    assert_near(lay_out(rig, "", &def).height, 2457.6F);
    lay_out(rig, "1\t2", &def);
    assert_near(glyphs[2].position.x, 4 * 651);

    def.max_width = 1303 * 4; // of a digit
    def.align = KISH_ALIGN_RIGHT;
    kish_text_metrics metrics = lay_out(rig, "12   3456 789012", &def);
    assert_int_equal(metrics.line_count, 4);
    assert_near(metrics.width, def.max_width);
    assert_near(glyphs[0].position.x, 2 * 1303);
    assert_near(glyphs[14].position.x, 2 * 1303);
    lay_out(rig, "ab-cde", &def);
    assert_true(glyphs[2].position.y < glyphs[3].position.y);
    lay_out(rig, "字字字字。", &def); // a full stop starts no line
    assert_true(glyphs[2].position.y < glyphs[3].position.y && glyphs[3].position.y == glyphs[4].position.y);
    def.max_width = 1;
    assert_int_equal(lay_out(rig, "x\u0301y", &def).line_count, 2);
}

// It is long enough for every lane, and has empty paragraphs.
static void the_workers_shape_as_one_thread_does(void** state) {
    enum { COPIES = 400, MOST_GLYPHS = 64 };
    static const char WORDS[] = "AVAST office, שלום مرحبا e\u0301 ζω\r\n\n";
    static char repeated[COPIES * sizeof WORDS];
    static kish_glyph all[COPIES * MOST_GLYPHS];
    Rig* rig = *state;
    for (size_t i = 0; i < COPIES; i++) memcpy(repeated + i * strlen(WORDS), WORDS, sizeof WORDS);
    kish_text_def def = def_of(rig);
    kish_text text = kish_create_text(rig->engine, repeated, &def);
    uint32_t each = lay_out(rig, WORDS, &def).glyph_count;
    assert_int_equal(kish_get_text_glyphs(rig->engine, text, all, COPIES * MOST_GLYPHS), COPIES * each);
    assert_int_equal(kish_measure_text(rig->engine, text).line_count, COPIES * 2 + 1);
    for (uint32_t i = 0; i < COPIES * each; i++) {
        assert_int_equal(all[i].id, glyphs[i % each].id);
        assert_int_equal(all[i].cluster, glyphs[i % each].cluster + i / each * strlen(WORDS));
        assert_near(all[i].position.x, glyphs[i % each].position.x);
    }
}

static void bad_text_is_refused_and_changes_nothing(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_text_def def = def_of(rig);
    kish_text text = kish_create_text(engine, "é", &def);
    static const char* const BROKEN[] = {"a\x80", "a\xC3", "a\xC0\xAF", "a\xED\xA0\x80", "a\xF4\x90\x80\x80", "a\xE9t"};
    for (int i = 0; i < 6; i++) {
        kish_set_text(engine, text, BROKEN[i], NULL, 0);
        assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "not UTF-8: at byte 1");
    }
    kish_edit_text(engine, text, 1, 0, "x");
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "splits a character");
    kish_set_text(engine, text, "abc", (kish_text_run[]){{0, 2}, {1, 1}}, 2);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "run 1 starts before");
    char* huge = calloc(KISH_MAX_TEXT_BYTES + 2, 1);
    kish_set_text(engine, text, memset(huge, 'a', KISH_MAX_TEXT_BYTES + 1), NULL, 0);
    assert_error(rig, KISH_ERROR_LIMIT, "a text may have");
    for (size_t i = 0; i <= 1024; i++) memcpy(huge + i * 3, "\xE2\x81\xA7", 4);
    kish_set_text(engine, text, huge, NULL, 0);
    free(huge);
    assert_error(rig, KISH_ERROR_LIMIT, "isolates");
    def.size = NAN;
    kish_set_text_def(engine, text, &def);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "size");

    for (long failing = 1;; failing++) {
        assert_string_equal(kish_get_text(engine, text), "é");
        assert_int_equal(kish_measure_text(engine, text).glyph_count, 1);
        rig->fail_allocation = rig->allocations + failing;
        if (!kish_set_text(engine, text, "Many other letters,\nאבג, and more lines", &(kish_text_run){0, 4}, 1)) break;
        assert_error(rig, KISH_ERROR_OUT_OF_MEMORY, "");
    }
    rig->fail_allocation = 0;
}

static void load_bytes(Rig* rig, const void* bytes, size_t size) {
    assert_int_equal(kish_load_font(rig->engine, "a.ttf", NULL, &(kish_load_options){.bytes = bytes, .size = size}).id,
                     0);
}

static void a_bad_font_is_a_named_error(void** state) {
    Rig* rig = *state;
    size_t size;
    char* file = read_file(DEJAVU, &size);
    load_bytes(rig, file, size / 2);
    assert_error(rig, KISH_ERROR_TRUNCATED, "a.ttf");
    load_bytes(rig, "<!doctype html>", 15);
    assert_error(rig, KISH_ERROR_MALFORMED, "no TrueType or OpenType");
    load_bytes(rig, "wOF2 and the rest", 17);
    assert_error(rig, KISH_ERROR_UNSUPPORTED, "WOFF");
    kish_load_font(rig->engine, DEJAVU, &(kish_font_options){.face = 1}, NULL);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no face 1");
    ((char*)memmem(file, size, "cmap", 4))[3] = 'q';
    load_bytes(rig, file, size);
    assert_error(rig, KISH_ERROR_MALFORMED, "\"cmap\"");
    memset(file + 400, 0xFF, size - 400);
    load_bytes(rig, file, size);
    assert_error(rig, KISH_ERROR_MALFORMED, "\"head\"");
    free(file);
}

static void a_text_waits_for_its_fonts_and_outlasts_one_that_fails(void** state) {
    Rig* rig = *state;
    kish_text_def def = kish_default_text_def();
    def.fonts[0] = kish_start_loading_font(rig->engine, "absent.ttf", NULL, NULL);
    def.fonts[1] = kish_start_loading_font(rig->engine, DEJAVU, NULL, NULL);
    kish_text text = kish_create_text(rig->engine, "ab", &def);
    assert_ok(rig, kish_release_font(rig->engine, def.fonts[1]));
    assert_int_equal(kish_measure_text(rig->engine, text).line_count, 0);
    assert_int_equal(kish_wait_for_loads(rig->engine), KISH_ERROR_NOT_FOUND);
    assert_error(rig, KISH_ERROR_NOT_FOUND, "absent.ttf");
    assert_int_equal(read_back(rig, text).glyph_count, 2);
    assert_true(glyphs[0].font == 1 && glyphs[0].id);
}

static void layers_draw_in_order_with_no_scene(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    assert_ok(rig, kish_set_scene_surface(engine, rig->scene, (kish_surface){0}));
    kish_text_renderer_def clearing = kish_default_text_renderer_def();
    clearing.output.surface = rig->surface;
    clearing.clears = true;
    clearing.clear_color.b = 1;
    kish_task renderer = kish_create_text_renderer(engine, &clearing);
    kish_text_def def = def_of(rig);
    def.size = 20;
    kish_text white = kish_create_text(engine, BLOCK BLOCK, &def);
    def.background = (kish_color4){0, 1, 0, 1};
    def.padding = 10;
    kish_text boxed = kish_create_text(engine, " ", &def);
    kish_text_layer first = kish_create_text_layer(engine, renderer, white, NULL);
    kish_text_layer second = kish_create_text_layer(engine, renderer, boxed, NULL);
    assert_ok(rig, kish_release_text(engine, boxed));
    assert_pixel(rig, 8, 12, 0, 255, 0);
    assert_pixel(rig, 8, 43, 0, 255, 0);
    assert_pixel(rig, 8, 44, 0, 0, 255);
    assert_int_equal(kish_get_stats(engine).draw_calls, 1);

    clearing.clear_color.r = 1;
    assert_ok(rig, kish_set_text_renderer(engine, renderer, &clearing));
    assert_pixel(rig, 8, 44, 255, 0, 255);
    assert_true(kish_get_text_def(engine, boxed).padding == 10 && kish_get_text_def(engine, white).size == 20);
    kish_text_layer_def place = kish_get_text_layer(engine, second);
    place.order = -1;
    assert_ok(rig, kish_set_text_layer(engine, second, &place));
    assert_ok(rig, kish_set_text(engine, white, NULL, &(kish_text_run){3, 3, {1, 0, 0, 1}}, 1));
    assert_pixel(rig, 8, 12, 255, 255, 255);
    assert_pixel(rig, 22, 12, 255, 0, 0);
    assert_ok(rig, kish_destroy_text_layer(engine, first));
    assert_pixel(rig, 8, 12, 0, 255, 0);
    assert_ok(rig, kish_destroy_task(engine, renderer));
    kish_set_text_layer(engine, second, &place);
    assert_error(rig, KISH_ERROR_INVALID_HANDLE, "text layer");
}

// DejaVu with a CFF table in the place of its own outlines: glyph 0 is a circle of four cubics, and the rest are blank.
static kish_font load_cubic_font(Rig* rig) {
    enum { GLYPHS = 6253, R = 1024, K = 566 };
    static const int16_t MOVE[] = {2 * R, R};
    static const int16_t ARCS[] = {0, K,  K - R, R - K, -K, 0, -K, 0, K - R, K - R, 0, -K,
                                   0, -K, R - K, K - R, K,  0, K,  0, R - K, R - K, 0, K};
    static const uint8_t START[] = {1,  0, 4,  1,  0, 1, 1, 1, 2,           'A',          0, 1, 1, 1, 5,
                                    28, 0, 23, 17, 0, 0, 0, 0, GLYPHS >> 8, GLYPHS & 255, 1, 1};
    size_t size;
    uint8_t* file = (uint8_t*)read_file(DEJAVU, &size);
    uint8_t* record = memmem(file, size, "glyf", 4);
    memcpy(memcpy(file + 12, record, 16), (char[]){'C', 'F', 'F', ' '},
           4); // the records are sorted, and the first is of no use
    record[3]++;
    ((char*)memmem(file, size, "loca", 4))[3]++;
    uint8_t* ends = mempcpy(file + (record[9] << 16 | record[10] << 8 | record[11]), START, sizeof START);
    uint8_t* at = ends + GLYPHS;
    for (int i = 0; i < 26; i++) {
        uint16_t number = (uint16_t)(i < 2 ? MOVE[i] : ARCS[i - 2]);
        at = mempcpy(at, (uint8_t[]){28, (uint8_t)(number >> 8), (uint8_t)number}, 3);
        if (i == 1) *at++ = 21; // rmoveto
    }
    at = mempcpy(at, (uint8_t[]){8, 14}, 2); // rrcurveto, endchar
    memset(ends, (int)(at - ends) - GLYPHS + 1, GLYPHS);
    kish_font font = kish_load_font(rig->engine, "a.otf", NULL, &(kish_load_options){.bytes = file, .size = size});
    free(file);
    return font;
}

static void cubic_outlines_cover_their_area(void** state) {
    Rig* rig = *state;
    kish_text_def def = kish_default_text_def();
    def.fonts[0] = load_cubic_font(rig);
    def.size = 60;
    kish_text_layer_def place = kish_default_text_layer_def();
    place.position = (kish_vec2){2, 5};
    kish_create_text_layer(rig->engine, add_renderer(rig), kish_create_text(rig->engine, "字", &def), &place);
    Picture picture = draw_picture(rig);
    float area = 0;
    for (size_t i = 0; i < (size_t)RIG_SIZE * RIG_SIZE; i++) area += (float)picture.rgba[i * 4] / 255;
    free(picture.rgba);
    assert_float_equal(area, PI * 30 * 30, 5);
}

static void a_layer_covers_a_scene(void** state) {
    Rig* rig = *state;
    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0});
    kish_text_def def = def_of(rig);
    def.size = 8;
    def.anchor = (kish_vec2){0.5F, 0.5F};
    kish_text_layer_def place = kish_default_text_layer_def();
    place.position = (kish_vec2){32, 32};
    place.opacity = 0.5F;
    kish_create_text_layer(rig->engine, add_renderer(rig), kish_create_text(rig->engine, BLOCK, &def), &place);
    assert_pixel(rig, 32, 32, 255, 128, 128);
    assert_pixel(rig, 37, 32, 255, 0, 0);
}

static void glyphs_can_be_placed_by_hand(void** state) {
    Rig* rig = *state;
    kish_text_def def = def_of(rig);
    def.size = 20;
    kish_text text = kish_create_text(rig->engine, BLOCK BLOCK, &def);
    kish_create_text_layer(rig->engine, add_renderer(rig), text, NULL);
    assert_ok(rig, kish_set_text(rig->engine, text, NULL, (kish_text_run[]){{0, 3}, {3, 3, {0, 1, 0, 1}}}, 2));
    read_back(rig, text);
    glyphs[1].position.y += 30;
    assert_ok(rig, kish_set_text_glyphs(rig->engine, text, glyphs + 1, 1));
    assert_pixel(rig, 22, 42, 0, 255, 0);
    assert_pixel(rig, 8, 12, 0, 0, 0);
    glyphs[0].id = 60000;
    kish_set_text_glyphs(rig->engine, text, glyphs, 2);
    assert_error(rig, KISH_ERROR_INVALID_ARGUMENT, "no glyph 60000");
    assert_ok(rig, kish_set_text_def(rig->engine, text, &def));
    assert_pixel(rig, 22, 12, 0, 255, 0);
}

static void a_mesh_and_its_clones_follow_their_text(void** state) {
    Rig* rig = *state;
    kish_engine* engine = rig->engine;
    kish_text_def def = def_of(rig);
    def.size = 1;
    def.anchor = (kish_vec2){0.5F, 0.5F};
    kish_text text = kish_create_text(engine, BLOCK, &def);
    kish_node mesh = kish_clone_node(engine, kish_create_text_mesh(engine, text, NULL));
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, mesh));
    assert_pixel(rig, 32, 32, 255, 255, 255);
    assert_pixel(rig, 60, 32, 0, 0, 0);
    assert_ok(rig, kish_set_text(engine, text, "█████████████████", NULL, 0));
    assert_pixel(rig, 56, 32, 255, 255, 255);
    assert_true(kish_get_world_bounds(engine, mesh).max.x > 6);
    kish_hit hit;
    assert_ok(rig, kish_cast_ray(engine, rig->scene, kish_create_picking_ray(engine, rig->scene, 60, 32), NULL, &hit));
    assert_int_equal(hit.mesh.id, mesh.id);
    assert_ok(rig, kish_pick(engine, rig->scene, 56, 32, NULL, &hit));
    assert_int_equal(hit.mesh.id, mesh.id);
    assert_true(fabsf(hit.point.z) < 0.01F && hit.point.x > 1 && hit.point.x < 2);
    assert_ok(rig, kish_set_text(engine, text, BLOCK, NULL, 0));
    assert_true(kish_get_world_bounds(engine, mesh).max.x < 0.5F);
    assert_ok(rig, kish_set_mesh_opacity(engine, mesh, 0.5F));
    assert_pixel(rig, 32, 32, 128, 128, 128);
    assert_pixel(rig, 56, 32, 0, 0, 0);
    assert_ok(rig, kish_set_rotation(engine, mesh, (kish_quat){0, 1, 0, 0}));
    assert_pixel(rig, 32, 32, 0, 0, 0);

    add_box(rig, flat_material(rig, 1, 0, 0), (kish_vec3){0, 0, -1});
    mesh = kish_create_text_mesh(engine, text, &(kish_text_mesh_options){.ignores_depth = true, .double_sided = true});
    assert_ok(rig, kish_set_rotation(engine, mesh, (kish_quat){0, 1, 0, 0}));
    assert_ok(rig, kish_add_to_scene(engine, rig->scene, mesh));
    assert_ok(rig, kish_release_text(engine, text));
    assert_pixel(rig, 32, 32, 255, 255, 255);
}

// The changes fall in the directory, in the tables of layout that follow it, or anywhere.
static void damaged_fonts_do_no_harm(void** state) {
    Rig* rig = *state;
    size_t size;
    char *file = read_file(FONT("DejaVuSans.ttf"), &size), *copy = malloc(size);
    uint64_t seed = 1;
    uint32_t loaded = 0;
    for (size_t round = 0; round < 60; round++) {
        memcpy(copy, file, size);
        size_t reach = (size_t[]){400, 100000, size}[round % 3];
        for (size_t i = 0; i < reach / 100; i++) {
            size_t at = next_random(&seed) % reach;
            copy[at] = (char)next_random(&seed);
        }
        kish_text_def def = kish_default_text_def();
        def.fonts[0] = kish_load_font(rig->engine, "a.ttf", NULL, &(kish_load_options){.bytes = copy, .size = size});
        if (!def.fonts[0].id) continue;
        loaded++;
        def.max_width = 40;
        kish_text text = kish_create_text(rig->engine, "AVA office\té\u0301 مرحبا שלום ☃", &def);
        kish_node mesh = kish_create_text_mesh(rig->engine, text, NULL);
        assert_ok(rig, kish_add_to_scene(rig->engine, rig->scene, mesh));
        assert_ok(rig, kish_render_frame(rig->engine, 0));
        kish_release_font(rig->engine, def.fonts[0]);
        kish_release_text(rig->engine, text);
        kish_destroy_node(rig->engine, mesh);
    }
    assert_true(loaded > 10);
    free(file), free(copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_kerns_and_joins_letters_unless_told_not_to),
        RIG_TEST(directions_mix_within_a_paragraph),
        RIG_TEST(other_fonts_stand_in_and_else_a_box_does),
        RIG_TEST(lines_break_and_align),
        RIG_TEST(the_workers_shape_as_one_thread_does),
        RIG_TEST(bad_text_is_refused_and_changes_nothing),
        RIG_TEST(a_bad_font_is_a_named_error),
        RIG_TEST(a_text_waits_for_its_fonts_and_outlasts_one_that_fails),
        RIG_TEST(layers_draw_in_order_with_no_scene),
        RIG_TEST(cubic_outlines_cover_their_area),
        RIG_TEST(glyphs_can_be_placed_by_hand),
        RIG_TEST(a_layer_covers_a_scene),
        RIG_TEST(a_mesh_and_its_clones_follow_their_text),
        RIG_TEST(damaged_fonts_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
