#include "tiles.h"

static uint32_t divide_up(uint32_t a, uint32_t b) {
    return (a + b - 1) / b;
}

// Even, so that the GPU's blocks of 2 x 2 pixels, which choose mipmap levels, fall as they would in the whole.
static uint32_t share_side(uint32_t side, uint32_t longest) {
    return side <= longest ? side : (divide_up(side, divide_up(side, longest)) + 1) & ~1U;
}

Tiling plan_tiles(const Stage* stage, const Options* options, uint32_t samples) {
    uint32_t limit = kish_get_texture_limit(stage->engine);
    uint32_t longest = (options->tile < limit ? options->tile : limit) / samples & ~1U;
    kish_size picture = options->size;
    kish_size tile = {share_side(picture.width, longest), share_side(picture.height, longest)};
    uint32_t columns = divide_up(picture.width, tile.width);
    return (Tiling){picture, tile, columns, columns * divide_up(picture.height, tile.height)};
}

bool aim_at_tile(Stage* stage, const Tiling* tiling, uint32_t index, Tile* tile) {
    kish_size picture = tiling->picture, size = tiling->tile;
    uint32_t left = index % tiling->columns * size.width, top = index / tiling->columns * size.height;
    *tile = (Tile){left, top, left + size.width > picture.width ? picture.width - left : size.width,
                   top + size.height > picture.height ? picture.height - top : size.height};
    kish_view_offset part = stage->window;
    part.left += part.width * (float)left / (float)picture.width;
    part.top += part.height * (float)top / (float)picture.height;
    part.width *= (float)size.width / (float)picture.width;
    part.height *= (float)size.height / (float)picture.height;
    return succeeded(stage, kish_set_view_offset(stage->engine, stage->camera, &part));
}
