// What the viewer draws over the model: its state, the keys, and notices.
#include "view.h"

// The font is part of the program, and is read only when a window needs it. Its licence is in its own table of names.
__asm__(".pushsection .rodata\n"
        "overlay_font:\n.incbin \"" KISH_OVERLAY_FONT "\"\n"
        "overlay_font_end:\n"
        ".popsection");
extern const char overlay_font[] __attribute__((visibility("hidden")));
extern const char overlay_font_end[] __attribute__((visibility("hidden")));

// In points. In a smaller window the panels would hide the model, so only its title speaks.
static const float LEAST_WIDTH = 320, LEAST_HEIGHT = 240, MARGIN = 8, PADDING = 6;
static const kish_color4 PLAIN = {0, 0, 0, 0.6F}, ALARMING = {0.6F, 0.08F, 0.08F, 0.9F};
static const kish_vec2 CORNERS[PANEL_COUNT] = {[PANEL_STATE] = {0, 0}, [PANEL_NOTICE] = {0, 1}, [PANEL_KEYS] = {1, 0}};

static const char KEYS[] = "Tab\tfly or orbit\n"
                           "F\tframe the model\n"
                           "C\tcamera\n"
                           "N\tanimation\n"
                           "P\tpause\n"
                           "V\tvariant\n"
                           "E\tlight\n"
                           "B\tbackdrop\n"
                           "R\treload\n"
                           "I\tstatistics\n"
                           "F12\tscreenshot\n"
                           "Esc\tclose";

static bool open_overlay(Viewer* viewer) {
    Overlay* overlay = &viewer->overlay;
    kish_engine* engine = viewer->stage.engine;
    kish_load_options file = {.bytes = overlay_font, .size = (uintptr_t)overlay_font_end - (uintptr_t)overlay_font};
    kish_text_def def = kish_default_text_def();
    def.fonts[0] = kish_load_font(engine, "the overlay's font", NULL, &file);
    def.size = 13;
    def.line_height = 1.35F;
    def.padding = PADDING;
    def.tab_size = 10;
    def.direction = KISH_DIRECTION_LTR;
    kish_text_renderer_def renderer = kish_default_text_renderer_def();
    renderer.output.surface = overlay->window = viewer->stage.surface;
    overlay->task = kish_create_text_renderer(engine, &renderer);
    for (int i = 0; i < PANEL_COUNT; i++) {
        def.anchor = CORNERS[i];
        overlay->texts[i] = kish_create_text(engine, "", &def);
        overlay->layers[i] = kish_create_text_layer(engine, overlay->task, overlay->texts[i], NULL);
        if (!overlay->layers[i].id) return succeeded(&viewer->stage, kish_get_error(engine)->code);
    }
    return true;
}

static void fill_panel(Viewer* viewer, Panel panel, const char* words, kish_color4 background, kish_vec2 room) {
    kish_engine* engine = viewer->stage.engine;
    kish_text text = viewer->overlay.texts[panel];
    kish_text_def def = kish_get_text_def(engine, text);
    def.background = background;
    def.max_width = room.x - 2 * PADDING;
    kish_set_text_def(engine, text, &def);
    kish_set_text(engine, text, words, NULL, 0);
    kish_text_layer_def layer = kish_default_text_layer_def();
    layer.position = (kish_vec2){MARGIN + CORNERS[panel].x * room.x, MARGIN + CORNERS[panel].y * room.y};
    layer.visible = *words;
    viewer->overlay.has_words |= layer.visible;
    kish_set_text_layer(engine, viewer->overlay.layers[panel], &layer);
}

void update_overlay(Viewer* viewer, const char* state, const char* notice, bool alarming) {
    Overlay* overlay = &viewer->overlay;
    kish_engine* engine = viewer->stage.engine;
    kish_size size = kish_get_surface_size(engine, viewer->stage.surface);
    float density = kish_get_pixel_density(engine, viewer->stage.surface);
    kish_vec2 window = {(float)size.width / density, (float)size.height / density};
    overlay->has_words = false;
    overlay->fits = !overlay->failed && window.x >= LEAST_WIDTH && window.y >= LEAST_HEIGHT;
    if (!overlay->fits) return;
    if (!overlay->task.id && !expect(viewer, open_overlay(viewer))) {
        overlay->failed = true;
        overlay->fits = false;
        return;
    }
    kish_vec2 room = {window.x - 2 * MARGIN, window.y - 2 * MARGIN};
    fill_panel(viewer, PANEL_STATE, overlay->hides_state ? "" : state, PLAIN, room);
    fill_panel(viewer, PANEL_NOTICE, notice, alarming ? ALARMING : PLAIN, room);
    fill_panel(viewer, PANEL_KEYS, overlay->shows_keys ? KEYS : "", PLAIN, room);
}

void set_drawing(Viewer* viewer, bool draws) {
    const Stage* stage = &viewer->stage;
    const Overlay* overlay = &viewer->overlay;
    kish_set_scene_surface(stage->engine, stage->scene, draws ? stage->surface : (kish_surface){0});
    if (!overlay->task.id) return;
    kish_set_task_enabled(stage->engine, overlay->task,
                          draws && overlay->fits && stage->surface.id == overlay->window.id);
}
