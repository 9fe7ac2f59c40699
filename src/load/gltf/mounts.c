#include "load/gltf/mounts.h"

#include <kish/node.h>

GltfMounts* kish_gltf_mount(Gltf* gltf, const Json* descriptions,
                            const Json* (*find)(Gltf* gltf, const Json* node, const Json* descriptions),
                            kish_node (*create)(Gltf* gltf, const Json* description)) {
    Load* load = &gltf->load;
    const Json* nodes = gltf->lists[GLTF_NODES];
    size_t places = (size_t)kish_count_of(nodes) + 1;
    GltfMounts* mounts = kish_allocate_for(
        load, 1, sizeof *mounts + places * sizeof(GltfMount) + kish_count_of(descriptions) * sizeof(uint32_t));
    if (!mounts) return NULL;
    mounts->descriptions = descriptions;
    mounts->first = (uint32_t*)&mounts->items[places];
    for (uint32_t i = 0; i < kish_count_of(nodes); i++) {
        const Json* json = gltf->nodes[i].id ? find(gltf, &nodes->items[i], descriptions) : NULL;
        kish_node node = json ? create(gltf, json) : (kish_node){0};
        if (!node.id) continue;
        kish_attach_node(load->engine, node, gltf->nodes[i]);
        const char* name = kish_read_string(load, json, "name");
        if (name) kish_check_load(load, kish_set_name(load->engine, node, name));
        mounts->items[i + 1] = (GltfMount){node, mounts->first[kish_index_of(json)]};
        mounts->first[kish_index_of(json)] = i + 1;
    }
    return mounts;
}
