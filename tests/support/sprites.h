// What the tests of sprites share.
#pragma once

#include "support.h"

enum { RED, GREEN, HALF_BLUE, LEFT_WHITE };

// Its atlas has four frames of 2 x 2 pixels, sampled without filtering. The third is half clear, and the right side of
// the last wholly.
static inline kish_sprite_layer_def swatch_layer_def(Rig* rig) {
    static const uint32_t ROW[] = {0xFF0000FF, 0xFF0000FF, 0xFF00FF00, 0xFF00FF00,
                                   0x80FF0000, 0x80FF0000, 0xFFFFFFFF, 0};
    uint32_t texels[16];
    for (int i = 0; i < 16; i++) texels[i] = ROW[i % 8];
    kish_atlas_def atlas = kish_default_atlas_def();
    atlas.texture = kish_create_texture(rig->engine, 8, 2, texels, KISH_COLOR_SPACE_LINEAR);
    atlas.sampler.mag_filter = atlas.sampler.min_filter = KISH_FILTER_NEAREST;
    atlas.cell_width = 2;
    kish_sprite_layer_def def = kish_default_sprite_layer_def();
    def.atlas = kish_create_atlas(rig->engine, &atlas);
    return def;
}

static inline kish_sprite_def swatch(uint32_t frame, kish_vec3 position, float size) {
    kish_sprite_def def = kish_default_sprite_def();
    def.frame = frame;
    def.position = position;
    def.width = def.height = size;
    return def;
}

static inline int32_t add_swatch(Rig* rig, kish_sprite_layer layer, uint32_t frame, kish_vec3 position, float size) {
    kish_sprite_def def = swatch(frame, position, size);
    int32_t index = kish_add_sprite(rig->engine, layer, &def);
    assert_ok(rig, index < 0 ? kish_get_error(rig->engine)->code : KISH_OK);
    return index;
}

// A new layer, in a new task over the rig's picture.
static inline kish_sprite_layer show_flat_layer(Rig* rig, const kish_sprite_layer_def* def) {
    kish_sprite_task_def task = kish_default_sprite_task_def();
    task.output.surface = rig->surface;
    kish_sprite_layer layer = kish_create_sprite_layer(rig->engine, def);
    assert_ok(rig, kish_add_sprite_layer(rig->engine, kish_create_sprite_task(rig->engine, &task), layer));
    return layer;
}
