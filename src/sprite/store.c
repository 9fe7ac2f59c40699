// A layer's buffers: its columns, its order and its header.
#include "sprite/layer.h"

#include "gpu/uniforms.h"
#include "math/handedness.h"

#include <math.h>
#include <string.h>

static const uint8_t ENTRY_SIZES[COLUMN_COUNT] = {sizeof(kish_sprite_place), sizeof(kish_sprite_look),
                                                  sizeof(kish_sprite_extras), sizeof(uint32_t)};

// It matches Sprites in sprite.wgsl. Places within buffers count vectors.
typedef struct Header {
    float view[4]; // x, y, and the zoom times the rotation's cosine and sine
    float texel_size[2];
    uint32_t frames_at, frame_count;
    uint32_t looks_at, extras_at, order_at, material_at;
} Header;

kish_result kish_reserve_sprites(kish_engine* engine, SpriteLayer* layer, uint64_t count, Column column) {
    if (count <= layer->capacity && layer->columns[column]) return KISH_OK;
    if (count > KISH_MAX_SPRITES)
        return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a layer may have %d sprites", KISH_MAX_SPRITES);
    uint32_t capacity = layer->capacity;
    if (count > capacity) capacity = (KISH_CLAMP(capacity * 2, (uint32_t)count, KISH_MAX_SPRITES) + 3) & ~3U;
    uint32_t starts[COLUMN_COUNT] = {0}, size = sizeof(f32x4); // so that none starts at 0
    for (Column each = 0; each < COLUMN_COUNT; each++) {
        if (each > COLUMN_LOOKS && each != column && !layer->columns[each]) continue;
        starts[each] = size;
        size += capacity * ENTRY_SIZES[each];
    }
    layer->store.usage = (uint32_t)WGPUBufferUsage_Storage;
    if (!kish_resize_mirror(engine, &layer->store, size)) return kish_failure(engine);
    uint8_t* bytes = kish_touch_mirror(&layer->store, 0, size);
    for (int each = COLUMN_COUNT - 1; each >= 0; each--) { // they only move up
        size_t used = (size_t)layer->count * ENTRY_SIZES[each];
        if (layer->columns[each]) {
            memmove(bytes + starts[each], bytes + layer->columns[each], used);
        } else if (starts[each]) {
            memset(bytes + starts[each], 0, used);
        }
        layer->columns[each] = starts[each];
    }
    layer->capacity = capacity;
    return KISH_OK;
}

void* kish_touch_column(SpriteLayer* layer, Column column, uint32_t first, uint32_t count) {
    layer->version++;
    layer->places_version += column == COLUMN_PLACES;
    layer->looks_version += column == COLUMN_LOOKS || column == COLUMN_EXTRAS;
    size_t size = ENTRY_SIZES[column];
    return kish_touch_mirror(&layer->store, layer->columns[column] + first * size, count * size);
}

void kish_drop_sprite(SpriteLayer* layer, uint32_t index) {
    uint32_t last = --layer->count;
    for (Column each = 0; each < COLUMN_ORDER && layer->columns[each]; each++) {
        const uint8_t* from = (const uint8_t*)kish_column_of(layer, each) + (size_t)last * ENTRY_SIZES[each];
        uint32_t moved = index != last;
        memmove(kish_touch_column(layer, each, index, moved), from, (size_t)moved * ENTRY_SIZES[each]);
    }
    for (SpriteNotes* notes = layer->notes; notes; notes = notes->next) notes->forget(notes, index, last);
}

SpriteNotes* kish_find_notes(const SpriteLayer* layer, void (*forget)(SpriteNotes* notes, uint32_t, uint32_t)) {
    SpriteNotes* notes = layer->notes;
    while (notes && notes->forget != forget) notes = notes->next;
    return notes;
}

// Its bits, so that they order as the numbers do.
static uint32_t key_of(float number) {
    int32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return (uint32_t)bits ^ (bits < 0 ? UINT32_MAX : 1U << 31);
}

kish_result kish_sort_sprites(kish_engine* engine, SpriteLayer* layer, kish_vec3 direction, uint32_t* order) {
    uint32_t count = layer->count;
    if (!KISH_RESERVE(engine, layer->sorting, count * 2ULL)) return kish_failure(engine);
    const kish_sprite_place* places = kish_column_of(layer, COLUMN_PLACES);
    SortItem* items = layer->sorting.items;
    for (uint32_t i = 0; i < count; i++) {
        float along = places[i].x * direction.x + places[i].y * direction.y + places[i].z * direction.z;
        items[i] = (SortItem){key_of(along + 0.0F), i}; // the sum leaves no negative zero
    }
    layer->sorting.count = count;
    kish_sort(engine, &layer->sorting); // within the room taken above
    for (uint32_t i = 0; i < count; i++) order[i] = items[i].value;
    return KISH_OK;
}

kish_result kish_order_by_y(kish_engine* engine, SpriteLayer* layer) {
    if (!layer->def.sorts_by_y || layer->order_version == layer->places_version) return KISH_OK;
    uint32_t* order = kish_touch_column(layer, COLUMN_ORDER, 0, layer->count);
    KISH_TRY(kish_sort_sprites(engine, layer, (kish_vec3){0, 1, 0}, order));
    layer->order_version = layer->places_version;
    return KISH_OK;
}

static uint32_t row_of(const SpriteLayer* layer, Column column) {
    return layer->columns[column] / sizeof(f32x4);
}

kish_result kish_upload_layer(kish_engine* engine, SpriteLayer* layer) {
    KISH_TRY(kish_order_by_y(engine, layer));
    const kish_sprite_view* view = &layer->def.view;
    kish_size size = kish_size_of_atlas(engine, layer->atlas);
    Header header = {{view->x, view->y, view->zoom * cosf(view->rotation), view->zoom * sinf(view->rotation)},
                     {1 / (float)KISH_MAX(size.width, 1), 1 / (float)KISH_MAX(size.height, 1)},
                     layer->atlas->frames.offset / sizeof(f32x4),
                     layer->atlas->frame_count,
                     row_of(layer, COLUMN_LOOKS),
                     row_of(layer, COLUMN_EXTRAS),
                     layer->def.sorts_by_y ? row_of(layer, COLUMN_ORDER) : 0,
                     layer->material->params.offset / sizeof(f32x4)};
    KISH_TRY(kish_upload_uniforms(engine, &layer->header, &header, sizeof header));
    return kish_flush_mirror(engine, &layer->store);
}

void kish_use_layer(Recipe* recipe, const SpriteLayer* layer, const Wgsl* placing) {
    kish_use(recipe, placing);
    recipe->loading |= !layer->store.buffer;
    kish_bind(recipe, BINDING_UNIFORM, layer->header.buffer);
    kish_bind(recipe, BINDING_STORAGE, layer->store.buffer);
}

void kish_write_quad_indices(uint32_t indices[QUADS_AN_INSTANCE * QUAD_INDICES]) {
    static const uint8_t CORNERS[2][QUAD_INDICES] = {{0, 2, 1, 1, 2, 3}, {0, 1, 2, 1, 3, 2}};
    for (uint32_t i = 0; i < QUADS_AN_INSTANCE * QUAD_INDICES; i++)
        indices[i] = i / QUAD_INDICES * QUAD_CORNERS + CORNERS[KISH_RIGHT_HANDED][i % QUAD_INDICES];
}

bool kish_find_pivot(const kish_engine* engine, const SpriteLayer* layer, uint32_t index, float pivot[2]) {
    const kish_sprite_look* look = (const kish_sprite_look*)kish_column_of(layer, COLUMN_LOOKS) + index;
    if (look->flags & KISH_SPRITE_HIDDEN || look->frame >= layer->atlas->frame_count) return false;
    const kish_sprite_extras* extras = layer->columns[COLUMN_EXTRAS] ? kish_column_of(layer, COLUMN_EXTRAS) : NULL;
    const kish_atlas_frame* frame = &kish_frames_of(engine, layer->atlas)[look->frame].frame;
    for (int i = 0; i < 2; i++) pivot[i] = frame->pivot[i] + (extras ? extras[index].pivot_shift[i] : 0);
    return true;
}
