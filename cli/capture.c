#include "capture.h"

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
           succeeded(stage, kish_read_pixels(stage->engine, stage->surface, rgba, size));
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
static void shrink_row(const uint8_t* in, size_t in_stride, uint32_t samples, uint32_t width, uint8_t* out) {
    typedef uint8_t Bytes __attribute__((vector_size(4), aligned(1)));
    typedef float Sum __attribute__((vector_size(16)));
    if (samples == 1) memcpy(out, in, (size_t)width * 4);
    for (size_t x = 0; samples > 1 && x < width; x++) {
        Sum sum = {0};
        for (size_t row = 0; row < samples; row++) {
            const Bytes* square = (const Bytes*)(in + row * in_stride) + x * samples;
            for (size_t i = 0; i < samples; i++) sum += __builtin_convertvector(square[i], Sum);
        }
        ((Bytes*)out)[x] = __builtin_convertvector(sum / (float)(samples * samples) + 0.5F, Bytes);
    }
}

static bool fit_surface(Stage* stage, kish_size size) {
    kish_size now = kish_get_surface_size(stage->engine, stage->surface);
    return (now.width == size.width && now.height == size.height) ||
           succeeded(stage, kish_resize_surface(stage->engine, stage->surface, size.width, size.height));
}

bool capture_colors(Stage* stage, const Options* options, uint8_t* rgba) {
    uint32_t samples = options->supersample;
    Tiling tiling = plan_tiles(stage, options, samples);
    kish_size drawn = {tiling.tile.width * samples, tiling.tile.height * samples};
    if (!fit_surface(stage, drawn)) return false;
    bool glass = options->background.kind == BACKGROUND_TRANSPARENT && has_glass(stage->engine, stage->root);
    size_t stride = (size_t)drawn.width * 4, size = stride * drawn.height;
    Tile tile;
    if (tiling.count == 1 && samples == 1 && !glass)
        return aim_at_tile(stage, &tiling, 0, &tile) && draw(stage, rgba, size);

    uint8_t* pixels = malloc(glass ? 2 * size : size);
    if (!pixels) return succeeded(stage, KISH_ERROR_OUT_OF_MEMORY);
    bool done = true;
    for (uint32_t i = 0; done && i < tiling.count; i++) {
        done = aim_at_tile(stage, &tiling, i, &tile) &&
               (glass ? draw_through_glass(stage, pixels, pixels + size, size) : draw(stage, pixels, size));
        for (size_t y = 0; done && y < tile.height; y++) {
            uint8_t* row = rgba + ((tile.top + y) * tiling.picture.width + tile.left) * 4;
            shrink_row(pixels + y * samples * stride, stride, samples, tile.width, row);
        }
    }
    free(pixels);
    return done;
}
