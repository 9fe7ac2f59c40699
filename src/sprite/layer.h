// A layer keeps its sprites in one mirrored buffer, with a column for each part of a sprite, so that moving them
// uploads only their places.
#pragma once

#include "scene/material.h"
#include "sprite/atlas.h"

#include <kish/sprites.h>

typedef enum Column { COLUMN_PLACES, COLUMN_LOOKS, COLUMN_EXTRAS, COLUMN_ORDER, COLUMN_COUNT } Column;

// An instance of a draw is this many quads, as GPUs fill their lanes badly with smaller ones. sprite.wgsl has it too.
enum { QUADS_AN_INSTANCE = 64, QUAD_CORNERS = 4, QUAD_INDICES = 6 };

typedef struct SpriteLayer SpriteLayer;

// The first field of what a feature keeps about some of a layer's sprites. It ends with the layer.
typedef struct SpriteNotes {
    struct SpriteNotes* next;
    // The sprite at `index` is gone, and the one at `last`, which may be the same, takes its place.
    void (*forget)(struct SpriteNotes* notes, uint32_t index, uint32_t last);
} SpriteNotes;

struct SpriteLayer {
    Object object;
    kish_sprite_layer_def def;
    Atlas* atlas;
    Material* material;

    Mirror header; // uniforms, as every vertex reads them
    Mirror store;
    uint32_t columns[COLUMN_COUNT]; // where each starts, in bytes; 0 for one that it lacks
    uint32_t count, capacity;
    uint32_t version;        // rises with any change
    uint32_t places_version; // rises when a place or the count does
    uint32_t looks_version;  // likewise for the rest of a sprite, and the atlas
    uint32_t order_version;  // the places' version when they were last sorted by y
    SortItems sorting;       // scratch

    SpriteNotes* notes;
};

SpriteLayer* kish_resolve_layer(kish_engine* engine, kish_sprite_layer handle);
// NULL, with the error recorded, unless the layer has those sprites.
SpriteLayer* kish_resolve_sprites(kish_engine* engine, kish_sprite_layer handle, int32_t first, uint32_t count);

// Gives it room for that many sprites, and that column beside those it has. On failure nothing changes.
kish_result kish_reserve_sprites(kish_engine* engine, SpriteLayer* layer, uint64_t count, Column column);
// Notes that these entries are changing, and gives their address.
void* kish_touch_column(SpriteLayer* layer, Column column, uint32_t first, uint32_t count);
void kish_drop_sprite(SpriteLayer* layer, uint32_t index);
// The notes that `forget` stands for, or NULL.
SpriteNotes* kish_find_notes(const SpriteLayer* layer, void (*forget)(SpriteNotes* notes, uint32_t, uint32_t));

// Writes the sprites' indices, by the rising product of `direction` and their positions. Ties keep their order.
kish_result kish_sort_sprites(kish_engine* engine, SpriteLayer* layer, kish_vec3 direction, uint32_t* order);
// Brings COLUMN_ORDER up to date, if the layer sorts by y.
kish_result kish_order_by_y(kish_engine* engine, SpriteLayer* layer);
// Brings its buffers up to date. That may replace one, so do it before getting any bind group.
kish_result kish_upload_layer(kish_engine* engine, SpriteLayer* layer);
// Adds `placing`, a fragment that needs sprite.wgsl and declares no binding before it, and binds the buffers.
void kish_use_layer(Recipe* recipe, const SpriteLayer* layer, const Wgsl* placing);

// The rectangle's point that the sprite's position names. False if the sprite is not drawn.
bool kish_find_pivot(const kish_engine* engine, const SpriteLayer* layer, uint32_t index, float pivot[2]);

// The layer's part of a shader that colours its sprites. Its def is the layer's.
extern const MaterialKind kish_sprite_material;

// The indices of an instance's quads, which face the eye. A quad's corners go by rows, from the top left.
void kish_write_quad_indices(uint32_t indices[QUADS_AN_INSTANCE * QUAD_INDICES]);

static inline const void* kish_column_of(const SpriteLayer* layer, Column column) {
    return layer->store.bytes.items + layer->columns[column];
}

static inline uint32_t kish_count_drawn(const SpriteLayer* layer) {
    return layer->def.visible && layer->def.opacity > 0 ? layer->count : 0;
}
