// Keeping a light off some nodes, or on those alone.
#include "scene/attachment.h"
#include "scene/light.h"

static void apply(const LightFilter* filter, const Nodes* nodes, uint32_t scene, uint32_t light_bit) {
    NodeInfo* infos = (NodeInfo*)nodes->infos.bytes.items;
    uint32_t lit = filter->mode == KISH_LIGHT_INCLUDE_ONLY ? light_bit : 0;
    for (uint32_t i = 0; i < filter->count; i++) {
        uint32_t root = kish_find_index(nodes, filter->nodes[i]);
        for (uint32_t node = root; node; node = kish_next_node(nodes->links.items, root, node)) {
            if (nodes->contents.items[node].scene != scene) continue;
            infos[node].light_mask = (infos[node].light_mask & ~light_bit) | lit;
        }
    }
}

static bool copy(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp);

// It holds nothing, and is there to be cloned.
static const AttachmentType FILTERED = {{KISH_TEXT("filtered light")}, copy};

// While the light is being cloned, the nodes that are cloned with it give way to their copies.
static bool put_filter(kish_engine* engine, uint32_t node, kish_light_filter mode, const kish_node* nodes,
                       uint32_t count) {
    static const ObjectType TYPE = {.name = KISH_TEXT("light filter")};
    if (!kish_find_attachment(engine, node, &FILTERED) && !kish_attach(engine, node, &FILTERED, sizeof(Attachment)))
        return false;
    LightFilter* filter = kish_adopt(kish_create_object(engine, &TYPE, sizeof *filter + count * sizeof *nodes));
    if (!filter) return false;
    filter->apply = apply;
    filter->mode = mode;
    filter->count = count;
    for (uint32_t i = 0; i < count; i++) filter->nodes[i] = kish_counterpart_of(&engine->nodes, nodes[i]);
    Component* light = engine->nodes.contents.items[node].component;
    kish_release(engine, light->shared);
    light->shared = filter;
    kish_change_roster(engine);
    return true;
}

static bool copy(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const LightFilter* filter = engine->nodes.contents.items[source->node].component->shared;
    return !filter || put_filter(engine, node, filter->mode, filter->nodes, filter->count);
}

kish_result kish_set_light_filter(kish_engine* engine, kish_node light, kish_light_filter mode, const kish_node* nodes,
                                  uint32_t count) {
    if (!kish_resolve_component(engine, &kish_light_object_type, light)) return kish_failure(engine);
    if (mode > KISH_LIGHT_INCLUDE_ONLY || (count && !nodes)) {
        return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the filter is unknown, or its nodes are NULL");
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!kish_resolve_node(engine, nodes[i])) return kish_failure(engine);
    }
    return put_filter(engine, (uint32_t)light.id, mode, nodes, count) ? KISH_OK : kish_failure(engine);
}
