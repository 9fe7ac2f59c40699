// Sprites in 2D, with no scene: flips, tints and animation, a turned view, sorting by y, and the blend modes.
#include "sprite_sheet.h"

static kish_sprite_layer add_layer(kish_engine* engine, kish_task stage, kish_sprite_layer_def def) {
    kish_sprite_layer layer = kish_create_sprite_layer(engine, &def);
    kish_add_sprite_layer(engine, stage, layer);
    return layer;
}

static void add_wheels_and_flags(kish_engine* engine, kish_sprite_layer layer) {
    for (uint32_t i = 0; i < 8; i++) {
        float x = 50 + (float)i * 77;
        kish_sprite_def wheel = square_sprite(WHEEL, (kish_vec3){x, 50, 0}, 64);
        wheel.color = (kish_color4){1, 1 - (float)i / 10, 1, 1 - (float)i / 12};
        kish_sprite_animation_def opening = kish_default_sprite_animation_def();
        *(i % 2 ? &opening.from : &opening.to) = LAST_WHEEL;
        opening.frame_seconds = i < 4 ? 0.02F : 0.04F;
        kish_play_sprite(engine, layer, kish_add_sprite(engine, layer, &wheel), &opening);

        kish_sprite_def flag = square_sprite(FLAG, (kish_vec3){x, 130, 0}, 72);
        flag.flags = i % 4; // neither flip, each, and both
        flag.rotation = i < 4 ? 0 : (float)i * 0.1F;
        kish_add_sprite(engine, layer, &flag);
    }
}

void build_sprite_layers(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_task stage = open_stage(gallery);
    kish_sprite_layer_def plain = load_sprite_sheet(engine);
    plain.view.zoom = stage_zoom(gallery);
    add_wheels_and_flags(engine, add_layer(engine, stage, plain));

    kish_sprite_layer_def def = plain;
    def.sorts_by_y = true;
    def.view = (kish_sprite_view){-20, -150, plain.view.zoom * 1.5F, -0.1F};
    kish_sprite_layer wood = add_layer(engine, stage, def);
    for (uint32_t i = 0; i < 14; i++) {
        kish_vec3 place = {scatter(i, SCATTER_STEPS[0]) * 140, scatter(i, SCATTER_STEPS[1]) * 60, 0};
        kish_sprite_def tree = square_sprite(TREE, place, 56);
        tree.color.g = 0.6F + place.y / 150;
        kish_add_sprite(engine, wood, &tree);
    }

    for (kish_blend_mode blend = KISH_BLEND_ADDITIVE; blend <= KISH_BLEND_MULTIPLY; blend++) {
        def = plain;
        def.blend = blend;
        def.order = 1;
        kish_sprite_layer layer = add_layer(engine, stage, def);
        bool adds = blend == KISH_BLEND_ADDITIVE;
        for (int i = 0; i < 3; i++) {
            kish_vec3 place = {(adds ? 350.0F : 500) + (float)i * 30, i == 1 ? 240 : 285, 0};
            kish_sprite_def sprite = square_sprite(adds ? GLOW : RING, place, adds ? 150 : 100);
            if (adds) sprite.color = (kish_color4){(float)(i == 0), (float)(i == 1), (float)(i == 2), 1};
            kish_add_sprite(engine, layer, &sprite);
        }
    }
}
