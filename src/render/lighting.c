#include "render/lighting.h"

kish_result kish_gather_lights(kish_engine* engine, const Scene* scene, Lighting* lighting) {
    const Nodes* nodes = &engine->nodes;
    lighting->count = lighting->unfiltered_mask = 0;
    for (uint32_t node = 1; node < nodes->links.count; node++) {
        const NodeContent* content = &nodes->contents.items[node];
        bool is_light = content->component && content->component->object.type == &kish_light_object_type;
        if (!is_light || content->scene != kish_tag_of(scene) || nodes->links.items[node].flags & NODE_UNSEEN) continue;
        if (lighting->count == MAX_LIGHTS) {
            return KISH_FAIL(engine, KISH_ERROR_LIMIT, "a scene may show %d lights at a time", MAX_LIGHTS);
        }
        const LightFilter* filter = content->component->shared;
        if (!filter || filter->mode == KISH_LIGHT_EXCLUDE) lighting->unfiltered_mask |= 1U << lighting->count;
        lighting->nodes[lighting->count++] = node;
    }
    return KISH_OK;
}

void kish_apply_light_filters(kish_engine* engine, const Scene* scene, const Lighting* lighting) {
    for (uint32_t light = 0; light < lighting->count; light++) {
        const LightFilter* filter = kish_light_at(engine, lighting, light)->component.shared;
        if (filter) filter->apply(filter, &engine->nodes, kish_tag_of(scene), 1U << light);
    }
}
