// KHR_node_visibility.
#include "load/gltf/gltf.h"

#include <kish/node.h>

static const char NAME[] = "KHR_node_visibility";

static void hide_nodes(Gltf* gltf) {
    const Json* nodes = gltf->lists[GLTF_NODES];
    for (uint32_t i = 0; i < kish_count_of(nodes); i++) {
        const Json* extension = gltf->nodes[i].id ? kish_gltf_extension(gltf, &nodes->items[i], NAME) : NULL;
        const Json* visible = kish_read_value(&gltf->load, extension, "visible", JSON_BOOLEAN);
        if (visible) kish_set_visible(gltf->load.engine, gltf->nodes[i], visible->number != 0);
    }
}

const kish_gltf_feature* kish_gltf_node_visibility(void) {
    static const kish_gltf_feature FEATURE = {NAME, {[GLTF_NODES_DRESSED] = hide_nodes}};
    return &FEATURE;
}
