// A layer's life and settings.
#include "sprite/layer.h"

#include "base/memory.h"

#include <math.h>

static void finish(kish_engine* engine, void* object) {
    SpriteLayer* layer = object;
    kish_release(engine, layer->material);
    kish_release(engine, layer->atlas);
    kish_free_mirror(engine, &layer->header);
    kish_free_mirror(engine, &layer->store);
    kish_free(engine, layer->sorting.items);
}

static const ObjectType SPRITE_LAYER = {KISH_TEXT("sprite layer"), finish};

SpriteLayer* kish_resolve_layer(kish_engine* engine, kish_sprite_layer handle) {
    return kish_resolve(engine, &SPRITE_LAYER, handle.id);
}

static kish_result check(kish_engine* engine, const kish_sprite_layer_def* def) {
    if (!def) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a sprite layer needs a def with an atlas");
    KISH_TRY(kish_check_def(engine, def));
    KISH_TRY(kish_check_finite(engine, &def->view, sizeof def->view, KISH_TEXT("the layer's view")));
    const char* wrong = NULL;
    if (!(def->alpha_cutoff >= 0 && def->alpha_cutoff <= 1)) wrong = KISH_TEXT("alpha_cutoff must be from 0 to 1");
    if (!(def->opacity >= 0 && def->opacity <= 1)) wrong = KISH_TEXT("opacity must be from 0 to 1");
    if (!(def->speed >= 0 && def->speed < INFINITY)) wrong = KISH_TEXT("speed must be 0 or more");
    if (def->view.zoom <= 0) wrong = KISH_TEXT("zoom must be above 0");
    return wrong ? KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a sprite layer's %s", wrong) : KISH_OK;
}

static kish_result set_up(kish_engine* engine, SpriteLayer* layer, const kish_sprite_layer_def* def) {
    if (!layer) return kish_failure(engine);
    KISH_TRY(check(engine, def));
    Atlas* atlas = kish_resolve(engine, &kish_atlas_type, def->atlas.id);
    if (!atlas) return kish_failure(engine);
    KISH_TRY(kish_reserve_sprites(engine, layer, 1, def->sorts_by_y ? COLUMN_ORDER : COLUMN_PLACES));
    if (layer->material) {
        KISH_TRY(kish_update_material(engine, layer->material, def));
    } else {
        layer->material =
            kish_retain(kish_find(engine, NULL, kish_create_material(engine, &kish_sprite_material, def).id));
        if (!layer->material) return kish_failure(engine);
        kish_disown(engine, layer->material);
    }
    layer->looks_version += atlas != layer->atlas;
    kish_retain(atlas);
    kish_release(engine, layer->atlas);
    layer->atlas = atlas;
    layer->def = *def;
    layer->version++;
    return KISH_OK;
}

kish_sprite_layer kish_create_sprite_layer(kish_engine* engine, const kish_sprite_layer_def* def) {
    SpriteLayer* layer = kish_create_object(engine, &SPRITE_LAYER, sizeof *layer);
    if (!set_up(engine, layer, def)) return (kish_sprite_layer){layer->object.id};
    kish_disown(engine, layer);
    return (kish_sprite_layer){0};
}

kish_result kish_set_sprite_layer(kish_engine* engine, kish_sprite_layer layer, const kish_sprite_layer_def* def) {
    return set_up(engine, kish_resolve_layer(engine, layer), def);
}

kish_sprite_layer_def kish_get_sprite_layer(kish_engine* engine, kish_sprite_layer handle) {
    const SpriteLayer* layer = kish_resolve_layer(engine, handle);
    return layer ? layer->def : kish_default_sprite_layer_def();
}

kish_material kish_get_sprite_material(kish_engine* engine, kish_sprite_layer handle) {
    const SpriteLayer* layer = kish_resolve_layer(engine, handle);
    return (kish_material){layer ? layer->material->object.id : 0};
}

kish_result kish_release_sprite_layer(kish_engine* engine, kish_sprite_layer layer) {
    return kish_disown_handle(engine, &SPRITE_LAYER, layer.id);
}
