// EXT_texture_webp. Images are decoded by their content, so it only names another source.
#include "load/gltf/gltf.h"

static const char NAME[] = "EXT_texture_webp";

static const Json* find_source(Gltf* gltf, const Json* info, const Json* texture, kish_map* map) {
    (void)info, (void)map;
    return kish_gltf_extension(gltf, texture, NAME);
}

const kish_gltf_feature* kish_gltf_texture_webp(void) {
    static const kish_gltf_feature FEATURE = {NAME, .read_map = find_source};
    return &FEATURE;
}
