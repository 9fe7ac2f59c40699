// Many sprites that all move, written in place.
#include "sprite_sheet.h"

static kish_sprite_layer swarm;

static void fly(kish_engine* engine, float delta_seconds, void* user) {
    (void)user;
    uint32_t count = kish_count_sprites(engine, swarm);
    kish_sprite_place* places = kish_edit_sprite_places(engine, swarm, 0, count);
    for (uint32_t i = 0; i < count; i++) {
        float x = places[i].x + (float)(20 + i % 64) * delta_seconds;
        places[i].x = x > STAGE_WIDTH ? x - STAGE_WIDTH : x;
        places[i].rotation += delta_seconds;
    }
}

void build_sprite_swarm(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_task stage = open_stage(gallery);
    kish_sprite_layer_def def = load_sprite_sheet(engine);
    def.view.zoom = stage_zoom(gallery);
    swarm = kish_create_sprite_layer(engine, &def);
    kish_add_sprite_layer(engine, stage, swarm);

    uint32_t count = gallery->count ? gallery->count : 300;
    for (uint32_t i = 0; i < count; i++) {
        kish_vec3 place = {scatter(i, SCATTER_STEPS[0]) * STAGE_WIDTH, scatter(i, SCATTER_STEPS[1]) * STAGE_HEIGHT, 0};
        kish_sprite_def sprite = square_sprite(i % 8, place, count > 1000 ? 2 : 36);
        sprite.rotation = (float)(i % 7);
        kish_add_sprite(engine, swarm, &sprite);
    }
    kish_on_before_sprites(engine, stage, fly, NULL);
}
