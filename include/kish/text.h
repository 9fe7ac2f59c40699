// Text that is drawn from its glyphs' curves, so that it is sharp at any size: in 2D, or in a scene.
// It is a module: link kish::text. docs/text.md describes it.
#pragma once

#include "frame_graph.h"
#include "load.h"
#include "math.h"

// clang-format off
typedef struct kish_font { uint64_t id; } kish_font;             // shared
typedef struct kish_text { uint64_t id; } kish_text;             // a block of words, laid out
typedef struct kish_text_layer { uint64_t id; } kish_text_layer; // a text's place in a 2D picture
// clang-format on

enum { KISH_MAX_TEXT_FONTS = 8, KISH_MAX_FONT_FEATURES = 8, KISH_MAX_TEXT_BYTES = 1 << 22 }; // for one text

// Zero is the default of each field, and NULL means all the defaults.
typedef struct kish_font_options {
    uint32_t face; // within a collection, from 0
    float weight;  // of a variable font: 400 is regular and 700 bold; 0 for its own default
} kish_font_options;

// A TrueType or OpenType file, or a collection of them. A text draws nothing until its fonts' loads have ended.
KISH_API kish_font kish_start_loading_font(kish_engine* engine, const char* path, const kish_font_options* font,
                                           const kish_load_options* options);
KISH_API kish_font kish_load_font(kish_engine* engine, const char* path, const kish_font_options* font,
                                  const kish_load_options* options);
// It lasts while a text uses it.
KISH_API kish_result kish_release_font(kish_engine* engine, kish_font font);

// Lines are aligned within the widest. A paragraph starts at the left, or at the right if it runs from there.
typedef enum kish_text_align {
    KISH_ALIGN_START,
    KISH_ALIGN_END,
    KISH_ALIGN_LEFT,
    KISH_ALIGN_CENTER,
    KISH_ALIGN_RIGHT,
} kish_text_align;

typedef enum kish_text_direction {
    KISH_DIRECTION_AUTO, // each paragraph's is that of its first letter
    KISH_DIRECTION_LTR,
    KISH_DIRECTION_RTL,
} kish_text_direction;

// An OpenType feature: {"liga", 0} turns ligatures off, and {"tnum", 1} makes all digits equally wide.
typedef struct kish_font_feature {
    char tag[8]; // four letters, or none
    uint32_t value;
} kish_font_feature;

// Lengths are in the text's own units: points in a layer, and the node's units in a scene.
typedef struct kish_text_def {
    kish_cookie cookie;
    // A character is drawn in the first that has it, or else as the first's box for missing glyphs. Only that one is
    // required.
    kish_font fonts[KISH_MAX_TEXT_FONTS];
    float size;           // of an em; default 16
    kish_color4 color;    // sRGB; default white
    float max_width;      // lines wrap to fit it; default 0, for never
    float line_height;    // in ems; default 1.2
    float letter_spacing; // in ems; default 0
    uint32_t tab_size;    // spaces from one tab stop to the next; default 4
    kish_text_align align;
    kish_text_direction direction;
    kish_vec2 anchor;       // the point of its box that is placed: from (0, 0), top left and the default, to (1, 1)
    kish_color4 background; // fills its box; default transparent
    float padding;          // between the lines and the box's edges; default 0
    char language[16];      // as "sr" or "zh-Hant", for the forms that depend on it; default none
    kish_font_feature features[KISH_MAX_FONT_FEATURES];
} kish_text_def;

// Some bytes of a text, in a style of their own. Zeros keep the text's. A list of them is in order, and none overlap.
typedef struct kish_text_run {
    uint32_t start, length;
    kish_color4 color;
    float size;
    uint32_t font; // the index, among the text's fonts, of the one to try first
} kish_text_run;

KISH_API kish_text_def kish_default_text_def(void);
// `utf8` is copied. Each line break in it starts a paragraph.
KISH_API kish_text kish_create_text(kish_engine* engine, const char* utf8, const kish_text_def* def);
// To change some of it, start from the getter's.
KISH_API kish_result kish_set_text_def(kish_engine* engine, kish_text text, const kish_text_def* def);
KISH_API kish_text_def kish_get_text_def(kish_engine* engine, kish_text text);
// It lasts while a layer or a node shows it.
KISH_API kish_result kish_release_text(kish_engine* engine, kish_text text);

// These shape only the paragraphs that change, and upload only the glyphs that do.
// The first replaces the words and the runs; a NULL `utf8` keeps the words.
KISH_API kish_result kish_set_text(kish_engine* engine, kish_text text, const char* utf8, const kish_text_run* runs,
                                   uint32_t run_count);
// Puts `utf8` in the place of `length` bytes. Runs move with their words, and one that ends at `start` grows.
KISH_API kish_result kish_edit_text(kish_engine* engine, kish_text text, uint32_t start, uint32_t length,
                                    const char* utf8);
// Valid until the text next changes.
KISH_API const char* kish_get_text(kish_engine* engine, kish_text text);

// All zeros while its fonts are loading.
typedef struct kish_text_metrics {
    float width, height; // of its box, with the padding
    float baseline;      // of the first line, below the box's top
    uint32_t line_count, glyph_count;
} kish_text_metrics;

typedef struct kish_glyph {
    uint32_t id;        // within its font; 0 is the box for a missing one
    uint32_t font;      // an index among the text's fonts
    uint32_t cluster;   // the first byte of the characters that it stands for
    kish_vec2 position; // of its left end on the baseline, from the box's top left corner, with y down
    kish_vec2 offset;   // from there to where it is drawn, as for a mark: in ems, with y up
    float advance;
    bool right_to_left;
} kish_glyph;

// Its box, without drawing it.
KISH_API kish_text_metrics kish_measure_text(kish_engine* engine, kish_text text);
// For carets, selections and clicks: the glyphs in reading order, spaces too. Gives their number, which may be over
// `capacity`.
KISH_API uint32_t kish_get_text_glyphs(kish_engine* engine, kish_text text, kish_glyph* glyphs, uint32_t capacity);
// For a layout or an animation of your own: shows these glyphs until the text next changes. Its box stays, and their
// clusters choose their runs. Their fonts must have loaded.
KISH_API kish_result kish_set_text_glyphs(kish_engine* engine, kish_text text, const kish_glyph* glyphs,
                                          uint32_t count);

typedef struct kish_text_renderer_def {
    kish_cookie cookie;
    const char* name; // for errors and timings; default "text"
    kish_output output;
    bool clears;             // default false: it draws over all else in its output, after any post-processing
    kish_color4 clear_color; // default black
} kish_text_renderer_def;

// A task that draws layers in one call, and needs no scene. kish_destroy_task() ends it and its layers.
KISH_API kish_text_renderer_def kish_default_text_renderer_def(void);
KISH_API kish_task kish_create_text_renderer(kish_engine* engine, const kish_text_renderer_def* def);
KISH_API kish_result kish_set_text_renderer(kish_engine* engine, kish_task renderer, const kish_text_renderer_def* def);

typedef struct kish_text_layer_def {
    kish_cookie cookie;
    kish_vec2 position;   // of the text's anchor, in points from the viewport's top left corner, with y down
    float rotation;       // about that point, in radians, clockwise; default 0
    float scale;          // default 1
    float opacity;        // default 1
    float coverage_gamma; // above 1 it makes thin strokes heavier; default 1
    int32_t order;        // higher ones are drawn later, and among equals the newer; default 0
    bool visible;         // default true
} kish_text_layer_def;

// Shows the text in the renderer's output.
KISH_API kish_text_layer_def kish_default_text_layer_def(void);
KISH_API kish_text_layer kish_create_text_layer(kish_engine* engine, kish_task renderer, kish_text text,
                                                const kish_text_layer_def* def);
KISH_API kish_result kish_set_text_layer(kish_engine* engine, kish_text_layer layer, const kish_text_layer_def* def);
KISH_API kish_text_layer_def kish_get_text_layer(kish_engine* engine, kish_text_layer layer);
// The text lives on.
KISH_API kish_result kish_destroy_text_layer(kish_engine* engine, kish_text_layer layer);

// Zero is the default of each field, and NULL means all the defaults.
typedef struct kish_text_mesh_options {
    bool ignores_depth; // nothing that is drawn before it hides it
    bool double_sided;  // it also shows from behind, mirrored
} kish_text_mesh_options;

// An unlit, blended mesh in the XY plane, with Y up and the text's anchor at its origin. It follows the text's changes.
KISH_API kish_node kish_create_text_mesh(kish_engine* engine, kish_text text, const kish_text_mesh_options* options);
