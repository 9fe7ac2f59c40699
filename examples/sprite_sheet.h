// What the scenes of sprites share. tests/references/sprite-sheet.mjs has the same.
#pragma once

#include "gallery.h"

// The frames of sprites.png. The wheel has four.
enum { WHEEL, LAST_WHEEL = 3, TREE, FLAG, GLOW, RING };

// The 2D scenes are laid out for this height, and zoomed to the surface's.
enum { STAGE_WIDTH = 640, STAGE_HEIGHT = 360 };

// A layer's def, with the sheet as its atlas.
static inline kish_sprite_layer_def load_sprite_sheet(kish_engine* engine) {
    kish_atlas_def sheet = kish_default_atlas_def();
    sheet.texture = kish_start_loading_texture(engine, ASSET("sprites.png"), KISH_COLOR_SPACE_LINEAR, NULL);
    sheet.cell_width = sheet.cell_height = 64;
    sheet.columns = 4;
    sheet.rows = 2;
    kish_sprite_layer_def def = kish_default_sprite_layer_def();
    def.atlas = kish_create_atlas(engine, &sheet);
    return def;
}

static inline kish_sprite_def square_sprite(uint32_t frame, kish_vec3 position, float size) {
    kish_sprite_def def = kish_default_sprite_def();
    def.frame = frame;
    def.position = position;
    def.width = def.height = size;
    return def;
}

static inline float stage_zoom(const Gallery* gallery) {
    kish_surface surface = kish_get_scene_surface(gallery->engine, gallery->scene);
    float height = (float)kish_get_surface_size(gallery->engine, surface).height;
    return height > 0 ? height / kish_get_pixel_density(gallery->engine, surface) / STAGE_HEIGHT : 1;
}

// A task that has the gallery's surface to itself.
static inline kish_task open_stage(const Gallery* gallery) {
    kish_sprite_task_def def = kish_default_sprite_task_def();
    def.output.surface = kish_get_scene_surface(gallery->engine, gallery->scene);
    def.clears = true;
    def.clear_color = (kish_color4){0.25F, 0.3F, 0.4F, 1};
    return kish_create_sprite_task(gallery->engine, &def);
}

// From 0 to 1, spread evenly, and the same in JavaScript.
static inline float scatter(uint32_t index, uint32_t step) {
    return (float)(index * step >> 16) / 65536;
}

static const uint32_t SCATTER_STEPS[] = {3518319155U, 2882110345U, 2360945575U};
