// Lines of 100 glyphs, all of which change in every frame. A benchmark's count is the number of lines.
#include "lettering.h"
#include "props.h"

enum { PAGES = 8, MOST_LINES = 400, WORDS = 10, WORD_LENGTH = 10, LINE_SIZE = WORDS * (WORD_LENGTH + 1) };

static struct {
    kish_text text;
    uint32_t frame;
    char pages[PAGES][MOST_LINES * LINE_SIZE];
} counters;

static void turn_page(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds, (void)user;
    kish_set_text(engine, counters.text, counters.pages[counters.frame++ % PAGES], NULL, 0);
}

// The pages are written beforehand, so that a frame is only their shaping, layout and upload. Babylon Lite does not
// kern this font, so the characters are those that have no kerning pairs in it.
static void write_pages(uint32_t lines) {
    uint32_t seed = 1;
    for (int page = 0; page < PAGES; page++) {
        for (uint32_t at = 0; at < lines * LINE_SIZE; at++) {
            seed = seed * 1664525 + 1013904223;
            char* letter = &counters.pages[page][at];
            *letter = "0123456789abdghijlmnpqsuzEHIMNZ#"[seed >> 27];
            if ((at + 1) % (WORD_LENGTH + 1) == 0) *letter = (at + 1) % LINE_SIZE ? ' ' : '\n';
            if (at + 1 == lines * LINE_SIZE) *letter = 0;
        }
    }
}

void build_text_counters(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    uint32_t lines = gallery->count && gallery->count <= MOST_LINES ? gallery->count : 28;
    write_pages(lines);
    add_orbit_camera(gallery, 0, 1, 1);
    kish_text_def def = def_in_dejavu(gallery);
    def.size = lines > 50 ? 5.9F : 10;
    counters.frame = 0;
    counters.text = kish_create_text(engine, "", &def);
    kish_text_layer_def place = layer_at(4, 4);
    kish_create_text_layer(engine, add_text_renderer(gallery), counters.text, &place);
    kish_on_before_render(engine, gallery->scene, turn_page, NULL);
}
