// Sprites that step through their atlas's frames.
#include "base/listener.h"
#include "base/memory.h"
#include "sprite/layer.h"

#include <math.h>

typedef enum PlayState { STILL, PLAYING, ENDED } PlayState;

typedef struct Playback {
    float frame_seconds, waited; // the second is how long this frame has been shown
    uint16_t from, to, step;
    uint8_t state;
    bool loops, removes_sprite;
    kish_sprite_fn on_end;
    void* user;
} Playback;

typedef struct Player {
    Listener listener; // its owner is the layer
    SpriteNotes notes;
    ARRAY(Playback) playbacks; // one for each sprite, as far as any plays
    uint32_t ending;           // the sprite whose callback is running, or NOBODY once it is gone or plays again
} Player;

static const uint32_t NOBODY = UINT32_MAX;

static Player* player_of(SpriteNotes* notes) {
    return notes ? (Player*)((uint8_t*)notes - offsetof(Player, notes)) : NULL;
}

static void forget(SpriteNotes* notes, uint32_t index, uint32_t last) {
    Player* player = player_of(notes);
    if (player->ending == index) player->ending = NOBODY;
    if (player->ending == last) player->ending = index;
    if (index >= player->playbacks.count) return;
    player->playbacks.items[index] = last < player->playbacks.count ? player->playbacks.items[last] : (Playback){0};
    player->playbacks.count = KISH_MIN(player->playbacks.count, last);
}

static void show_step(SpriteLayer* layer, uint32_t index, const Playback* playback) {
    kish_sprite_look* look = kish_touch_column(layer, COLUMN_LOOKS, index, 1);
    look->frame = (uint16_t)(playback->from + (playback->from <= playback->to ? playback->step : -playback->step));
}

// A long frame skips steps, so that the pace is the same at any frame rate. False if the animation has ended.
static bool advance(SpriteLayer* layer, uint32_t index, Playback* playback, float seconds) {
    playback->waited += seconds;
    if (playback->waited < playback->frame_seconds) return true;
    float length = fabsf((float)playback->to - (float)playback->from) + 1;
    float steps = floorf(playback->waited / playback->frame_seconds), step = (float)playback->step + steps;
    playback->waited = KISH_CLAMP(playback->waited - steps * playback->frame_seconds, 0, playback->frame_seconds);
    if (step >= length && !playback->loops) playback->state = ENDED;
    if (playback->loops) step -= floorf(step / length) * length;
    playback->step = (uint16_t)(step >= 0 && step < length ? step : length - 1);
    show_step(layer, index, playback);
    return playback->state == PLAYING;
}

// From the last down, since a removal only ever moves a sprite to a lower index.
static void end_animations(kish_engine* engine, SpriteLayer* layer, Player* player) {
    kish_retain(layer);
    for (uint32_t i = player->playbacks.count; i--;) {
        if (i >= player->playbacks.count || player->playbacks.items[i].state != ENDED) continue;
        Playback ended = player->playbacks.items[i];
        player->playbacks.items[i].state = STILL;
        player->ending = i;
        if (ended.on_end) ended.on_end(engine, (kish_sprite_layer){layer->object.id}, (int32_t)i, ended.user);
        if (ended.removes_sprite && player->ending != NOBODY) kish_drop_sprite(layer, player->ending);
    }
    kish_release(engine, layer);
}

static void hear(kish_engine* engine, void* listener, const Event* event) {
    if (event->type != EVENT_ADVANCE) return;
    Player* player = listener;
    SpriteLayer* layer = kish_find(engine, NULL, player->listener.owner);
    float seconds = event->delta_seconds * layer->def.speed;
    uint32_t end = 0;
    bool any_ended = false;
    for (uint32_t i = 0; i < player->playbacks.count; i++) {
        if (player->playbacks.items[i].state != PLAYING) continue;
        any_ended |= !advance(layer, i, &player->playbacks.items[i], seconds);
        end = i + 1;
    }
    player->playbacks.count = end;
    if (any_ended) end_animations(engine, layer, player);
}

static void finish(kish_engine* engine, void* listener) {
    kish_free(engine, ((Player*)listener)->playbacks.items);
}

// NULL on failure.
static Player* get_player(kish_engine* engine, SpriteLayer* layer) {
    static const ListenerType TYPE = {hear, finish};
    Player* player = player_of(kish_find_notes(layer, forget));
    if (player) return player;
    player = kish_create_listener(engine, &TYPE, sizeof *player, layer->object.id);
    if (!player) return NULL;
    player->notes = (SpriteNotes){layer->notes, forget};
    layer->notes = &player->notes;
    return player;
}

kish_sprite_animation_def kish_default_sprite_animation_def(void) {
    return (kish_sprite_animation_def){KISH_COOKIE, .frame_seconds = 0.1F, .loops = true};
}

kish_result kish_play_sprite(kish_engine* engine, kish_sprite_layer handle, int32_t index,
                             const kish_sprite_animation_def* given) {
    SpriteLayer* layer = kish_resolve_sprites(engine, handle, index, 1);
    if (!layer) return kish_failure(engine);
    kish_sprite_animation_def def = given ? *given : kish_default_sprite_animation_def();
    KISH_TRY(kish_check_def(engine, &def));
    KISH_TRY(kish_check_frame_index(engine, layer->atlas, KISH_MAX(def.from, def.to)));
    if (!(def.frame_seconds > 0 && def.frame_seconds < INFINITY))
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "frame_seconds must be above 0");
    Player* player = get_player(engine, layer);
    if (!player || !KISH_RESIZE(engine, player->playbacks, KISH_MAX(player->playbacks.count, (uint32_t)index + 1)))
        return kish_failure(engine);
    if (player->ending == (uint32_t)index) player->ending = NOBODY;
    player->playbacks.items[index] =
        (Playback){def.frame_seconds, 0,         (uint16_t)def.from, (uint16_t)def.to, 0,
                   PLAYING,           def.loops, def.removes_sprite, def.on_end,       def.user};
    show_step(layer, (uint32_t)index, &player->playbacks.items[index]);
    return KISH_OK;
}

// NULL if the sprite has none.
static Playback* find_playback(const SpriteLayer* layer, int32_t index) {
    Player* player = layer ? player_of(kish_find_notes(layer, forget)) : NULL;
    return player && (uint32_t)index < player->playbacks.count ? &player->playbacks.items[index] : NULL;
}

kish_result kish_stop_sprite(kish_engine* engine, kish_sprite_layer handle, int32_t index) {
    const SpriteLayer* layer = kish_resolve_sprites(engine, handle, index, 1);
    Playback* playback = find_playback(layer, index);
    if (playback) playback->state = STILL;
    return layer ? KISH_OK : kish_failure(engine);
}

bool kish_is_sprite_playing(kish_engine* engine, kish_sprite_layer layer, int32_t index) {
    const Playback* playback = find_playback(kish_resolve_sprites(engine, layer, index, 1), index);
    return playback && playback->state == PLAYING;
}
