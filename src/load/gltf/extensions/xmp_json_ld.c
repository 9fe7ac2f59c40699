// KHR_xmp_json_ld: packets of metadata, such as a title, authors and rights.
#include "load/gltf/user_data.h"

static const char NAME[] = "KHR_xmp_json_ld";

static const Json* find_packets(Gltf* gltf) {
    return kish_read_value(&gltf->load, kish_gltf_extension(gltf, gltf->load.json, NAME), "packets", JSON_ARRAY);
}

static const Json* find_packet(Gltf* gltf, const Json* json, kish_gltf_owner owner) {
    if (owner == KISH_GLTF_FILE) return find_packets(gltf);
    const Json* extension = kish_gltf_extension(gltf, json, NAME);
    return extension ? kish_read_link(&gltf->load, extension, "packet", find_packets(gltf)) : NULL;
}

static const GltfDataKind PACKETS = {.find = find_packet};

static void keep_packets(Gltf* gltf) {
    if (find_packets(gltf)) kish_gltf_keep_data(gltf, &PACKETS);
}

const kish_gltf_feature* kish_gltf_xmp_json_ld(void) {
    static const kish_gltf_feature FEATURE = {NAME, {[GLTF_NODES_BUILT] = keep_packets}};
    return &FEATURE;
}

const kish_json* kish_get_gltf_xmp(kish_engine* engine, kish_node node, kish_gltf_owner owner) {
    return kish_gltf_find_data(engine, node, owner, &PACKETS);
}
