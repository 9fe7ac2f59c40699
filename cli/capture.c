#include "capture.h"

#include "faint.h"
#include "model.h"
#include "tiles.h"

#include <stdlib.h>
#include <string.h>

static bool has_glass(kish_engine* engine, kish_node root) {
    for (kish_node node = root; node.id; node = next_node_below(engine, root, node)) {
        kish_material material = kish_get_material(engine, node);
        if (material.id && kish_has_pbr_transmission(engine, material)) return true;
    }
    return false;
}

static bool draw(Stage* stage, uint8_t* rgba, size_t size) {
    return succeeded(stage, kish_render_frame(stage->engine, 0)) &&
           succeeded(stage, kish_read_target(stage->engine, stage->film.target, rgba, size));
}

// Glass paints the background on itself, so what a pixel lets through is the difference between a white one and a
// black one. Tinted glass counts by the colour that it stops most, which leaves the picture exact over white.
static bool draw_through_glass(Stage* stage, uint8_t* rgba, uint8_t* over_black, size_t size) {
    kish_set_clear_color(stage->engine, stage->scene, (kish_color4){1, 1, 1, 1});
    if (!draw(stage, rgba, size)) return false;
    kish_set_clear_color(stage->engine, stage->scene, (kish_color4){0});
    if (!draw(stage, over_black, size)) return false;
    for (size_t at = 0; at < size; at += 4) {
        int passed = 255;
        for (size_t c = at; c < at + 3; c++) {
            if (rgba[c] - over_black[c] < passed) passed = rgba[c] > over_black[c] ? rgba[c] - over_black[c] : 0;
        }
        for (size_t c = at; c < at + 3; c++) rgba[c] = (uint8_t)(rgba[c] - passed);
        rgba[at + 3] = (uint8_t)(255 - passed);
    }
    return true;
}

// Each pixel of the row is the mean of a square of samples.
static inline void shrink_row(const uint8_t* in, size_t in_stride, uint16_t samples, uint32_t width, uint8_t* out) {
    typedef uint8_t Bytes __attribute__((vector_size(4), aligned(1)));
    typedef uint16_t Sum __attribute__((vector_size(8)));
    uint16_t count = (uint16_t)(samples * samples);
    for (size_t x = 0; x < width; x++) {
        Sum sum = {0};
        for (size_t row = 0; row < samples; row++) {
            const Bytes* square = (const Bytes*)(in + row * in_stride) + x * samples;
            for (size_t i = 0; i < samples; i++) sum += __builtin_convertvector(square[i], Sum);
        }
        ((Bytes*)out)[x] = __builtin_convertvector((sum + (uint16_t)(count / 2)) / count, Bytes);
    }
}

static void place_tile(const uint8_t* pixels, const Tiling* tiling, uint32_t samples, Region covered, uint8_t* rgba) {
    size_t stride = (size_t)tiling->tile.width * samples * 4;
    for (size_t y = 0; y < covered.height; y++) {
        const uint8_t* in = pixels + y * samples * stride;
        uint8_t* out = rgba + ((covered.top + y) * tiling->picture.width + covered.left) * 4;
        // The usual counts are constants, so that they are unrolled.
        if (samples == 1) memcpy(out, in, (size_t)covered.width * 4);
        if (samples == 2) shrink_row(in, stride, 2, covered.width, out);
        if (samples > 2) shrink_row(in, stride, (uint16_t)samples, covered.width, out);
    }
}

// With the colour of a corner of the region that lies inside the picture.
static void fill_around(Region region, kish_size picture, uint32_t* pixels) {
    size_t right = region.left + region.width, bottom = region.top + region.height;
    bool from_start = region.left || region.top;
    uint32_t color =
        pixels[(from_start ? region.top : bottom - 1) * picture.width + (from_start ? region.left : right - 1)];
    for (size_t y = 0; y < picture.height; y++, pixels += picture.width) {
        bool crosses = y >= region.top && y < bottom;
        for (size_t x = 0; x < (crosses ? region.left : right); x++) pixels[x] = color;
        for (size_t x = right; x < picture.width; x++) pixels[x] = color;
    }
}

static bool load_film(Stage* stage, kish_size size, bool multisampled) {
    kish_engine* engine = stage->engine;
    Film* film = &stage->film;
    if (film->size.width == size.width && film->size.height == size.height && film->multisampled == multisampled)
        return true;
    kish_target_def target = kish_default_target_def();
    target.width = size.width;
    target.height = size.height;
    target.multisampled = multisampled;
    target.kept = true;
    kish_render_task_def def = kish_default_render_task_def();
    def.scene = stage->scene;
    def.output.target = kish_create_render_target(engine, &target);
    if (!def.output.target.id) return succeeded(stage, kish_get_error(engine)->code);
    if (film->target.id) kish_release_texture(engine, film->target);
    *film = (Film){film->task.id ? film->task : kish_create_render_task(engine, &def), def.output.target};
    if (!succeeded(stage, kish_set_render_task(engine, film->task, &def))) return false;
    film->size = size;
    film->multisampled = multisampled;
    return true;
}

// With MSAA, lavapipe shades a block of pixels for every triangle, even a hidden one. So once triangles are smaller
// than a block, four shaded samples a pixel are cheaper, by up to 14 times. They would thin lines and points.
static bool prefers_msaa(const Stage* stage, uint64_t triangles, uint64_t pixels) {
    enum { BLOCK_PIXELS = 16 };
    return !kish_is_software_adapter(stage->engine) || triangles * BLOCK_PIXELS < pixels;
}

typedef struct Exposure {
    Tiling tiling;
    uint32_t nudges; // to a side; each is a drawing of the whole tile
    bool glass;
    size_t size;      // of a drawing, in bytes
    uint8_t* drawing; // with room for a second if there is glass
} Exposure;

// Lines and points are one pixel wide at any size, so a larger drawing would thin them. Instead they are drawn again
// and again from slightly different places, and the drawings are woven into `pixels` as that larger one.
static bool expose_tile(Stage* stage, Exposure* exposure, uint32_t index, Region* covered, uint32_t* pixels) {
    uint32_t nudges = exposure->nudges;
    kish_size tile = exposure->tiling.tile;
    uint8_t* drawing = exposure->drawing;
    for (uint32_t i = 0; i < nudges * nudges; i++) {
        uint32_t across = i % nudges, down = i / nudges;
        // They span half a pixel, as MSAA's samples are spread over it already.
        exposure->tiling.nudge_x = (((float)across + 0.5F) / (float)nudges - 0.5F) / 2;
        exposure->tiling.nudge_y = (((float)down + 0.5F) / (float)nudges - 0.5F) / 2;
        bool drawn = aim_at_tile(stage, &exposure->tiling, index, covered) &&
                     (exposure->glass ? draw_through_glass(stage, drawing, drawing + exposure->size, exposure->size)
                                      : draw(stage, drawing, exposure->size));
        if (!drawn) return false;
        for (size_t y = 0; nudges > 1 && y < tile.height; y++) {
            uint32_t* row = pixels + (y * nudges + down) * tile.width * nudges + across;
            for (size_t x = 0; x < tile.width; x++) row[x * nudges] = ((uint32_t*)drawing)[y * tile.width + x];
        }
    }
    return true;
}

bool capture_colors(Stage* stage, const Options* options, uint8_t* rgba) {
    kish_size picture = options->size;
    bool as_babylon = options->orbit.given; // to the pixel, so with no short cut
    bool fills_all = as_babylon || options->background.kind == BACKGROUND_ENVIRONMENT || stage->ground.shown;
    Region region = fills_all ? (Region){0, 0, picture.width, picture.height} : find_occupied_region(stage, picture);
    uint64_t area = (uint64_t)picture.width * picture.height * options->supersample * options->supersample;
    kish_model_stats stats = kish_measure_model(stage->engine, stage->root);
    bool is_wiry = stats.lines || stats.points;
    bool msaa =
        as_babylon || is_wiry || prefers_msaa(stage, stats.triangles, area / 2); // a framed model covers about half
    uint32_t scale = msaa ? 1 : 2, samples = options->supersample * scale;
    Tiling tiling = plan_tiles(picture, region, longest_tile(stage, options->tile * scale) / samples);
    uint32_t nudges = is_wiry ? samples : 1;
    kish_size drawn = {tiling.tile.width * samples / nudges, tiling.tile.height * samples / nudges};
    if (!load_film(stage, drawn, msaa)) return false;

    bool glass = options->background.kind == BACKGROUND_TRANSPARENT && has_glass(stage->engine, stage->root);
    size_t size = (size_t)drawn.width * drawn.height * 4;
    size_t woven_size = nudges > 1 ? size * nudges * nudges : 0;
    uint8_t* pixels = malloc(woven_size + (glass ? 2 * size : size));
    if (!pixels) return succeeded(stage, KISH_ERROR_OUT_OF_MEMORY);
    Exposure exposure = {tiling, nudges, glass, size, pixels + woven_size};
    bool done = succeeded(stage, kish_set_task_enabled(stage->engine, stage->film.task, true));
    for (uint32_t i = 0; done && i < tiling.count; i++) {
        Region covered;
        done = expose_tile(stage, &exposure, i, &covered, (uint32_t*)pixels);
        if (done) place_tile(pixels, &tiling, samples, covered, rgba);
    }
    kish_set_task_enabled(stage->engine, stage->film.task, false);
    free(pixels);
    if (done) fill_around(region, picture, (uint32_t*)rgba);
    if (done && !fills_all && is_on_default_white(stage, options)) shade_if_faint(rgba, picture, region, is_wiry);
    return done;
}
