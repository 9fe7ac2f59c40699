// Text in 2D: ligatures and kerning, wrapping and alignment, coloured runs, other scripts, and any size or angle.
#include "lettering.h"

static kish_text add(kish_engine* engine, kish_task renderer, const char* words, const kish_text_def* def,
                     kish_text_layer_def place) {
    kish_text text = kish_create_text(engine, words, def);
    kish_create_text_layer(engine, renderer, text, &place);
    return text;
}

void build_text(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_task renderer = add_text_renderer(gallery);
    kish_text_def def = def_in_dejavu(gallery);
    def.fonts[1] = kish_start_loading_font(engine, FONT("NotoSerifDevanagari-VF.ttf"), NULL, NULL);

    kish_text_layer_def giant = layer_at(400, -120);
    giant.scale = 28;
    giant.opacity = 0.25F;
    giant.rotation = 0.2F;
    add(engine, renderer, "&", &def, giant);

    def.size = 40;
    const kish_text_run runs[] = {{0, 6, {1, 0.8F, 0.2F, 1}}, {7, 6, {0.4F, 0.9F, 1, 1}}};
    kish_set_text(engine, add(engine, renderer, "AVATAR office waffle", &def, layer_at(20, 10)), NULL, runs, 2);

    def.size = 14;
    def.max_width = 180;
    def.features[0] = NO_KERNING;
    for (int i = 0; i < 3; i++) {
        def.align = (kish_text_align)(KISH_ALIGN_LEFT + i);
        add(engine, renderer,
            "Each pixel sums the curves that cross it, so a letter is as sharp at any size.\nNo atlas.", &def,
            layer_at(20 + 205 * (float)i, 75));
    }

    def.size = 28;
    def.max_width = 0;
    def.features[0] = (kish_font_feature){0};
    add(engine, renderer, "Ελληνικά, кириллица", &def, layer_at(20, 180));
    add(engine, renderer, "مرحبا بالعالم", &def, layer_at(20, 225));
    add(engine, renderer, "Say שלום עולם twice", &def, layer_at(220, 225));
    add(engine, renderer, "हिन्दी", &def, layer_at(20, 280));
    add(engine, renderer, "Missing: 字", &def, layer_at(140, 280));

    kish_text_layer_def tilted = layer_at(400, 320);
    tilted.rotation = -0.3F;
    tilted.coverage_gamma = 2;
    def.size = 12;
    def.features[0] = NO_KERNING;
    def.letter_spacing = 0.25F;
    add(engine, renderer, "Tilted, spaced and heavier", &def, tilted);
}
