// Ids that follow sprites from index to index. Each is a slot and a generation, as a handle is.
#include "base/listener.h"
#include "base/memory.h"
#include "sprite/layer.h"

typedef struct IdSlot {
    uint32_t generation; // 0 in a free one
    uint32_t index;      // the sprite's, or the next free slot
} IdSlot;

typedef struct Ids {
    Listener listener; // it hears nothing, but ends with the layer
    SpriteNotes notes;
    ARRAY(IdSlot) slots;      // the first is never given out
    ARRAY(uint32_t) of_index; // each sprite's slot, or 0; it may be shorter than the layer
    uint32_t first_free;
} Ids;

static Ids* ids_of(SpriteNotes* notes) {
    return notes ? (Ids*)((uint8_t*)notes - offsetof(Ids, notes)) : NULL;
}

static void forget(SpriteNotes* notes, uint32_t index, uint32_t last) {
    Ids* ids = ids_of(notes);
    if (index >= ids->of_index.count) return;
    uint32_t gone = ids->of_index.items[index], moved = last < ids->of_index.count ? ids->of_index.items[last] : 0;
    ids->of_index.items[index] = moved;
    ids->of_index.count = KISH_MIN(ids->of_index.count, last);
    if (moved) ids->slots.items[moved].index = index;
    if (!gone) return;
    ids->slots.items[gone] = (IdSlot){0, ids->first_free};
    ids->first_free = gone;
}

static void finish(kish_engine* engine, void* listener) {
    Ids* ids = listener;
    kish_free(engine, ids->slots.items);
    kish_free(engine, ids->of_index.items);
}

// NULL on failure.
static Ids* get_ids(kish_engine* engine, SpriteLayer* layer) {
    static const ListenerType TYPE = {.finish = finish};
    Ids* ids = ids_of(kish_find_notes(layer, forget));
    if (ids) return ids;
    ids = kish_create_listener(engine, &TYPE, sizeof *ids, layer->object.id);
    if (!ids) return NULL;
    ids->notes = (SpriteNotes){layer->notes, forget};
    layer->notes = &ids->notes;
    return ids;
}

uint64_t kish_get_sprite_id(kish_engine* engine, kish_sprite_layer handle, int32_t index) {
    SpriteLayer* layer = kish_resolve_sprites(engine, handle, index, 1);
    Ids* ids = layer ? get_ids(engine, layer) : NULL;
    if (!ids || !KISH_RESIZE(engine, ids->of_index, layer->count)) return 0;
    uint32_t* slot = &ids->of_index.items[index];
    if (!*slot) {
        if (!ids->first_free) {
            if (!KISH_RESIZE(engine, ids->slots, KISH_MAX(ids->slots.count, 1) + 1)) return 0;
            ids->first_free = ids->slots.count - 1;
        }
        *slot = ids->first_free;
        ids->first_free = ids->slots.items[*slot].index;
        ids->slots.items[*slot] = (IdSlot){kish_next_generation(engine), (uint32_t)index};
    }
    return (uint64_t)ids->slots.items[*slot].generation << 32 | *slot;
}

int32_t kish_find_sprite(kish_engine* engine, kish_sprite_layer handle, uint64_t id) {
    const SpriteLayer* layer = kish_resolve_layer(engine, handle);
    const Ids* ids = layer ? ids_of(kish_find_notes(layer, forget)) : NULL;
    uint32_t slot = (uint32_t)id, generation = (uint32_t)(id >> 32);
    bool lives = ids && slot < ids->slots.count && generation && ids->slots.items[slot].generation == generation;
    return lives ? (int32_t)ids->slots.items[slot].index : KISH_NO_SPRITE;
}
