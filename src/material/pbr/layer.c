#include "material/pbr/layer.h"

#include "base/memory.h"

#include <string.h>

// The link to the layer in `place`, or to where one would go.
static MaterialLayer** find_place(Material* material, PbrPlace place) {
    MaterialLayer** link = &material->layers;
    while (*link && ((const PbrLayer*)*link)->kind->place < place) link = &(*link)->next;
    return link;
}

kish_result kish_set_pbr_layer(kish_engine* engine, kish_material handle, const PbrLayerKind* kind, const void* def) {
    Material* material = kish_resolve_material(engine, &kish_pbr_kind, handle);
    if (!material) return kish_failure(engine);
    if (def) KISH_TRY(kish_check_def(engine, def));
    MaterialLayer** link = find_place(material, kind->place);
    MaterialLayer* before = *link;
    PbrLayer* old = before && ((PbrLayer*)before)->kind->place == kind->place ? (PbrLayer*)before : NULL;
    MaterialLayer* rest = old ? old->link.next : before;

    // New values for a layer that is there allocate nothing, so they can be animated.
    PbrLayer* layer = NULL;
    if (def) {
        layer = old && old->kind == kind ? old : kish_allocate(engine, sizeof *layer + kind->def_size);
        if (!layer) return kish_failure(engine);
        *layer = (PbrLayer){{rest}, kind, def};
    }
    *link = layer ? &layer->link : rest;
    kish_result result = kish_update_material(engine, material, material->def);
    if (result) *link = before;
    if (layer && !result) memcpy(layer->storage, def, kind->def_size);
    if (layer) layer->def = layer->storage;
    if (layer != old) kish_free(engine, result ? layer : old);
    return result;
}

kish_result kish_switch_pbr_layer(kish_engine* engine, kish_material handle, const PbrLayerKind* kind, bool on) {
    static const kish_cookie EMPTY_DEF = KISH_COOKIE;
    return kish_set_pbr_layer(engine, handle, kind, on ? &EMPTY_DEF : NULL);
}

const void* kish_get_pbr_layer(kish_engine* engine, kish_material handle, const PbrLayerKind* kind) {
    Material* material = kish_resolve_material(engine, &kish_pbr_kind, handle);
    const PbrLayer* layer = material ? (const PbrLayer*)*find_place(material, kind->place) : NULL;
    return layer && layer->kind == kind ? layer->def : kind->defaults;
}

void kish_use_factor_map(const Pbr* pbr, const char* name, const kish_map* map) {
    if (!kish_use_map(pbr->recipe, name, map)) kish_use_with(pbr->recipe, &kish_wgsl_white_map, name, 0);
}
