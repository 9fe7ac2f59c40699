// Adding, changing and removing a layer's sprites.
#include "sprite/layer.h"

enum { ALL_FLAGS = KISH_SPRITE_UNPICKABLE * 2 - 1 };

SpriteLayer* kish_resolve_sprites(kish_engine* engine, kish_sprite_layer handle, int32_t first, uint32_t count) {
    SpriteLayer* layer = kish_resolve_layer(engine, handle);
    if (!layer || (first >= 0 && (uint64_t)first + count <= layer->count)) return layer;
    // The index that a failed call gave keeps that failure.
    if (first == KISH_NO_SPRITE && kish_core(engine)->error.code) return NULL;
    KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a layer of %u sprites does not have %u from index %d on",
              layer->count, count, first);
    return NULL;
}

kish_sprite_def kish_default_sprite_def(void) {
    return (kish_sprite_def){KISH_COOKIE, .width = -1, .height = -1, .color = {1, 1, 1, 1}};
}

static uint8_t to_byte(float share) {
    return (uint8_t)(KISH_CLAMP(share, 0, 1) * 255 + 0.5F);
}

static bool has_extras(const kish_sprite_extras* extras) {
    f32x4 shifts = {extras->uv_offset[0], extras->uv_offset[1], extras->pivot_shift[0], extras->pivot_shift[1]};
    return kish_any4((shifts != 0) | (*(const f32x4*)extras->values != 0));
}

// Gives sprites from `first` on this def, and adds those that the layer lacks.
static kish_result write_sprites(kish_engine* engine, SpriteLayer* layer, uint32_t first, uint32_t count,
                                 const kish_sprite_def* given) {
    if (!layer) return kish_failure(engine);
    kish_sprite_def def = given ? *given : kish_default_sprite_def();
    KISH_TRY(kish_check_def(engine, &def));
    const uint8_t* numbers = (const uint8_t*)&def + offsetof(kish_sprite_def, position);
    size_t size = offsetof(kish_sprite_def, frame) - offsetof(kish_sprite_def, position);
    KISH_TRY(kish_check_finite(engine, numbers, size, KISH_TEXT("the sprite")));
    KISH_TRY(kish_check_finite(engine, &def.extras, sizeof def.extras, KISH_TEXT("the sprite's extras")));
    KISH_TRY(kish_check_frame_index(engine, layer->atlas, def.frame));
    if (def.flags > ALL_FLAGS) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the sprite has an unknown flag");
    Column needed = has_extras(&def.extras) ? COLUMN_EXTRAS : COLUMN_PLACES;
    KISH_TRY(kish_reserve_sprites(engine, layer, (uint64_t)first + count, needed));

    const kish_atlas_frame* frame = &kish_frames_of(engine, layer->atlas)[def.frame].frame;
    kish_sprite_look look = {def.width < 0 ? frame->width : def.width,
                             def.height < 0 ? frame->height : def.height,
                             {to_byte(def.color.r), to_byte(def.color.g), to_byte(def.color.b), to_byte(def.color.a)},
                             (uint16_t)def.frame,
                             (uint16_t)def.flags};
    kish_sprite_place* places = kish_touch_column(layer, COLUMN_PLACES, first, count);
    kish_sprite_look* looks = kish_touch_column(layer, COLUMN_LOOKS, first, count);
    kish_sprite_extras* extras =
        layer->columns[COLUMN_EXTRAS] ? kish_touch_column(layer, COLUMN_EXTRAS, first, count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        places[i] = (kish_sprite_place){def.position.x, def.position.y, def.position.z, def.rotation};
        looks[i] = look;
        if (extras) extras[i] = def.extras;
    }
    layer->count = KISH_MAX(layer->count, first + count);
    return KISH_OK;
}

int32_t kish_add_sprites(kish_engine* engine, kish_sprite_layer handle, const kish_sprite_def* def, uint32_t count) {
    SpriteLayer* layer = kish_resolve_layer(engine, handle);
    uint32_t first = layer ? layer->count : 0;
    return write_sprites(engine, layer, first, count, def) ? KISH_NO_SPRITE : (int32_t)first;
}

int32_t kish_add_sprite(kish_engine* engine, kish_sprite_layer layer, const kish_sprite_def* def) {
    return kish_add_sprites(engine, layer, def, 1);
}

kish_result kish_set_sprite(kish_engine* engine, kish_sprite_layer layer, int32_t index, const kish_sprite_def* def) {
    return write_sprites(engine, kish_resolve_sprites(engine, layer, index, 1), (uint32_t)index, 1, def);
}

kish_sprite_def kish_get_sprite(kish_engine* engine, kish_sprite_layer handle, int32_t index) {
    const SpriteLayer* layer = kish_resolve_sprites(engine, handle, index, 1);
    if (!layer) return kish_default_sprite_def();
    kish_sprite_place place = ((const kish_sprite_place*)kish_column_of(layer, COLUMN_PLACES))[index];
    kish_sprite_look look = ((const kish_sprite_look*)kish_column_of(layer, COLUMN_LOOKS))[index];
    f32x4 color = (f32x4){look.color[0], look.color[1], look.color[2], look.color[3]} / 255;
    kish_sprite_def def = {KISH_COOKIE,    {place.x, place.y, place.z},
                           place.rotation, look.width,
                           look.height,    {color[0], color[1], color[2], color[3]},
                           look.frame,     look.flags};
    if (layer->columns[COLUMN_EXTRAS])
        def.extras = ((const kish_sprite_extras*)kish_column_of(layer, COLUMN_EXTRAS))[index];
    return def;
}

kish_result kish_move_sprite(kish_engine* engine, kish_sprite_layer handle, int32_t index, kish_vec3 position) {
    SpriteLayer* layer = kish_resolve_sprites(engine, handle, index, 1);
    if (!layer) return kish_failure(engine);
    KISH_TRY(kish_check_finite(engine, &position, sizeof position, KISH_TEXT("the position")));
    kish_sprite_place* place = kish_touch_column(layer, COLUMN_PLACES, (uint32_t)index, 1);
    *place = (kish_sprite_place){position.x, position.y, position.z, place->rotation};
    return KISH_OK;
}

kish_result kish_remove_sprite(kish_engine* engine, kish_sprite_layer handle, int32_t index) {
    SpriteLayer* layer = kish_resolve_sprites(engine, handle, index, 1);
    if (!layer) return kish_failure(engine);
    kish_drop_sprite(layer, (uint32_t)index);
    return KISH_OK;
}

kish_result kish_trim_sprites(kish_engine* engine, kish_sprite_layer handle, uint32_t count) {
    SpriteLayer* layer = kish_resolve_layer(engine, handle);
    if (!layer) return kish_failure(engine);
    if (!layer->notes) layer->count = (uint32_t)KISH_MIN(layer->count, count + 1ULL); // the last drop notes the change
    while (layer->count > count) kish_drop_sprite(layer, layer->count - 1);
    return KISH_OK;
}

uint32_t kish_count_sprites(kish_engine* engine, kish_sprite_layer handle) {
    const SpriteLayer* layer = kish_resolve_layer(engine, handle);
    return layer ? layer->count : 0;
}

static void* edit(kish_engine* engine, kish_sprite_layer handle, Column column, int32_t first, uint32_t count) {
    SpriteLayer* layer = kish_resolve_sprites(engine, handle, first, count);
    return layer ? kish_touch_column(layer, column, (uint32_t)first, count) : NULL;
}

kish_sprite_place* kish_edit_sprite_places(kish_engine* engine, kish_sprite_layer layer, int32_t first,
                                           uint32_t count) {
    return edit(engine, layer, COLUMN_PLACES, first, count);
}

kish_sprite_look* kish_edit_sprite_looks(kish_engine* engine, kish_sprite_layer layer, int32_t first, uint32_t count) {
    return edit(engine, layer, COLUMN_LOOKS, first, count);
}
