#include "tiles.h"

#include <math.h>

enum { MARGIN = 4 }; // pixels

// Regions and tiles start on even pixels, so that the GPU's blocks of 2 x 2, which choose mipmap levels, stay put.
static uint32_t even_below(uint32_t value) {
    return value & ~1U;
}

static uint32_t to_pixel(float share, uint32_t side, int margin) {
    return (uint32_t)fminf(fmaxf(share * (float)side + (float)margin, 0), (float)side);
}

Region find_occupied_region(Stage* stage, kish_size picture) {
    Region whole = {0, 0, picture.width, picture.height};
    kish_engine* engine = stage->engine;
    kish_bounds bounds = kish_get_scene_bounds(engine, stage->scene);
    if (bounds.min.x > bounds.max.x || kish_set_view_offset(engine, stage->camera, &stage->window)) return whole;
    kish_mat4 view = kish_get_view_matrix(engine, stage->camera);
    kish_mat4 projection = kish_get_projection_matrix(engine, stage->camera, stage->window.aspect);
    float left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < 8; i++) {
        kish_vec3 seen = kish_transform_point(&view, corner_of(bounds, i));
        if (!(seen.z > 0)) return whole;
        kish_vec3 at = kish_transform_point(&projection, seen);
        left = fminf(left, (1 + at.x) / 2), right = fmaxf(right, (1 + at.x) / 2);
        top = fminf(top, (1 - at.y) / 2), bottom = fmaxf(bottom, (1 - at.y) / 2);
    }
    uint32_t x = even_below(to_pixel(left, picture.width, -MARGIN)), x_end = to_pixel(right, picture.width, MARGIN);
    uint32_t y = even_below(to_pixel(top, picture.height, -MARGIN)), y_end = to_pixel(bottom, picture.height, MARGIN);
    return x < x_end && y < y_end ? (Region){x, y, x_end - x, y_end - y} : whole;
}

static uint32_t divide_up(uint32_t a, uint32_t b) {
    return (a + b - 1) / b;
}

static uint32_t share_side(uint32_t side, uint32_t longest) {
    return side <= longest ? side : even_below(divide_up(side, divide_up(side, even_below(longest))) + 1);
}

Tiling plan_tiles(kish_size picture, Region region, uint32_t longest) {
    if (longest < 2) longest = 2;
    kish_size tile = {share_side(region.width, longest), share_side(region.height, longest)};
    uint32_t columns = divide_up(region.width, tile.width);
    return (Tiling){picture, region, tile, columns, columns * divide_up(region.height, tile.height)};
}

bool aim_at_tile(Stage* stage, const Tiling* tiling, uint32_t index, Region* covered) {
    kish_size picture = tiling->picture, size = tiling->tile;
    Region region = tiling->region;
    uint32_t x = index % tiling->columns * size.width, y = index / tiling->columns * size.height;
    *covered = (Region){region.left + x, region.top + y, x + size.width > region.width ? region.width - x : size.width,
                        y + size.height > region.height ? region.height - y : size.height};
    kish_view_offset part = stage->window;
    part.left += part.width * ((float)covered->left + tiling->nudge_x) / (float)picture.width;
    part.top += part.height * ((float)covered->top + tiling->nudge_y) / (float)picture.height;
    part.width *= (float)size.width / (float)picture.width;
    part.height *= (float)size.height / (float)picture.height;
    return succeeded(stage, kish_set_view_offset(stage->engine, stage->camera, &part));
}

uint32_t longest_tile(const Stage* stage, uint32_t wanted) {
    uint32_t limit = kish_get_texture_limit(stage->engine);
    return wanted < limit ? wanted : limit;
}
