#include "faint.h"

#include <kish/babylon.h>

// A pixel's depth is how far its darkest channel is below white. A twentieth of a model must be at least this deep.
enum { SURFACE_DEPTH = 48, WIRE_DEPTH = 112, DEEPEST_SHARE = 20 };

bool is_on_default_white(const Stage* stage, const Options* options) {
    return options->background.kind == BACKGROUND_DEFAULT && stage->in_studio && options->processing.exposure == 1 &&
           !kish_get_babylon_info(stage->engine, stage->root).found;
}

static unsigned depth_of(const uint8_t* pixel) {
    uint8_t darker = pixel[0] < pixel[1] ? pixel[0] : pixel[1];
    return 255U - (darker < pixel[2] ? darker : pixel[2]);
}

static uint8_t* row_of(uint8_t* rgba, kish_size picture, Region region, size_t y) {
    return rgba + ((region.top + y) * picture.width + region.left) * 4;
}

// 0 if all is white.
static unsigned measure_depth(uint8_t* rgba, kish_size picture, Region region) {
    enum { SAMPLED_ROWS = 256 };
    size_t counts[256] = {0}, shown = 0;
    for (size_t y = 0; y < region.height; y += region.height / SAMPLED_ROWS + 1) {
        const uint8_t* row = row_of(rgba, picture, region, y);
        for (size_t x = 0; x < region.width; x++) {
            unsigned depth = depth_of(row + x * 4);
            if (depth) counts[depth]++, shown++;
        }
    }
    unsigned depth = 255;
    for (size_t deeper = counts[depth]; depth && deeper * DEEPEST_SHARE <= shown;) deeper += counts[--depth];
    return depth;
}

void shade_if_faint(uint8_t* rgba, kish_size picture, Region region, bool is_wiry) {
    unsigned found = measure_depth(rgba, picture, region), wanted = is_wiry ? WIRE_DEPTH : SURFACE_DEPTH;
    if (!found || found >= wanted) return;
    // In 256ths. A shallower pixel is taken to be partly background, so edges stay smooth.
    unsigned factors[256];
    for (unsigned depth = 0; depth < 256; depth++) {
        factors[depth] = 256 - 256 * (wanted - found) * (depth < found ? depth : found) / found / (255 - found);
    }
    for (size_t y = 0; y < region.height; y++) {
        uint8_t* pixel = row_of(rgba, picture, region, y);
        for (size_t x = 0; x < region.width; x++, pixel += 4) {
            unsigned factor = factors[depth_of(pixel)];
            for (int c = 0; c < 3; c++) pixel[c] = (uint8_t)(pixel[c] * factor >> 8);
        }
    }
}
