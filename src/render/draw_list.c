#include "render/draw_list.h"

#include "base/memory.h"
#include "scene/geometry.h"

static const uint64_t BY_DISTANCE = (uint64_t)LAYER_BLENDED << LAYER_SHIFT | 1ULL << LATER_SHIFT;

static kish_result gather_items(StateMaker* maker, DrawList* list, const Lighting* lighting) {
    kish_engine* engine = maker->scene_recipe->engine;
    const PassDef* def = maker->def;
    const Scene* scene = def->scene;
    Nodes* nodes = &engine->nodes;
    list->order.count = 0;
    for (uint32_t node = 1; node < nodes->links.count; node++) {
        const NodeContent* content = &nodes->contents.items[node];
        if ((nodes->links.items[node].flags & (NODE_MESH | NODE_UNSEEN)) != NODE_MESH) continue;
        if (content->scene != kish_tag_of(scene)) continue;
        Material* material = content->material;
        if (def->hooks.choose_material) material = def->hooks.choose_material(def->context, node, material);
        if (!material) continue;
        const DrawState* state =
            kish_find_draw_state(maker, node, material, &material->states[content->fading != NULL]);
        if (!state->pipeline) continue;

        uint32_t index = list->order.count;
        if (index >= KISH_MIN(list->unsorted.capacity, list->order.capacity) &&
            !(KISH_RESERVE(engine, list->unsorted, index + 1) && KISH_RESERVE(engine, list->order, index + 1))) {
            return kish_failure(engine);
        }
        const Geometry* geometry = content->geometry;
        list->unsorted.items[index] = (DrawItem){state->pipeline,       state->group,          node,
                                                 geometry->first_index, geometry->index_count, geometry->first_vertex,
                                                 state->traits,         SIGHTING_NONE,         content->repeater};
        list->traits |= state->traits;
        // Blended meshes keep the nodes' order, which settles ties in distance.
        uint64_t key =
            state->sort_key >= BY_DISTANCE ? BY_DISTANCE : state->sort_key | (geometry->object.id & GEOMETRY_MASK);
        list->order.items[list->order.count++] = (SortItem){key, index};

        NodeInfo* info = kish_touch_mirror(&nodes->infos, node * sizeof *info, sizeof *info);
        info->material_at = content->material->params.offset / sizeof(f32x4);
        info->light_mask = lighting->unfiltered_mask;
    }
    kish_apply_light_filters(engine, scene, lighting);
    return kish_flush_mirror(engine, &nodes->infos);
}

kish_result kish_build_draw_list(DrawList* list, StateMaker* maker, const Lighting* lighting) {
    const Recipe* scene_recipe = maker->scene_recipe;
    kish_engine* engine = scene_recipe->engine;
    list->items.count = list->visible.count = list->visible_unblended = list->first_blended = list->traits = 0;
    list->visible_changed = true;
    if (scene_recipe->loading) return KISH_OK;
    const CacheEntry* scene_group = kish_get_bind_group(engine, &scene_recipe->bindings);
    if (!scene_group) return kish_failure(engine);
    list->scene_group = scene_group->object;

    KISH_TRY(gather_items(maker, list, lighting));
    uint32_t count = list->order.count;
    if (!kish_sort(engine, &list->order) || !KISH_RESERVE(engine, list->visible, count) ||
        !KISH_RESERVE(engine, list->items, count)) {
        return kish_failure(engine);
    }
    list->items.count = count;
    for (uint32_t i = 0; i < count; i++) {
        list->items.items[i] = list->unsorted.items[list->order.items[i].value];
        list->first_blended += list->order.items[i].key != BY_DISTANCE;
    }
    return maker->result;
}

void kish_free_draw_list(kish_engine* engine, DrawList* list) {
    kish_free(engine, list->items.items);
    kish_free(engine, list->visible.items);
    kish_free(engine, list->unsorted.items);
    kish_free(engine, list->order.items);
}
