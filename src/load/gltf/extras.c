// "extras": whatever a file's author wants to tell a program.
#include "load/gltf/user_data.h"

static const Json* find_extras(Gltf* gltf, const Json* json, kish_gltf_owner owner) {
    (void)gltf, (void)owner;
    return kish_peek_member(json, "extras");
}

static const GltfDataKind EXTRAS = {.find = find_extras};

static void keep_extras(Gltf* gltf) {
    kish_gltf_keep_data(gltf, &EXTRAS);
}

const kish_gltf_feature* kish_gltf_extras(void) {
    static const kish_gltf_feature FEATURE = {.hooks[GLTF_NODES_BUILT] = keep_extras};
    return &FEATURE;
}

const kish_json* kish_get_gltf_extras(kish_engine* engine, kish_node node, kish_gltf_owner owner) {
    return kish_gltf_find_data(engine, node, owner, &EXTRAS);
}
