// KHR_texture_transform.
#include "load/gltf/gltf.h"

static const char NAME[] = "KHR_texture_transform";

static const Json* read_transform(Gltf* gltf, const Json* info, const Json* texture, kish_map* map) {
    (void)texture;
    Load* load = &gltf->load;
    const Json* json = kish_gltf_extension(gltf, info, NAME);
    if (!json) return NULL;
    map->transform = (kish_uv_transform){.rotation = kish_read_float(load, json, "rotation", 0), 1, 1};
    kish_read_floats(load, json, "offset", &map->transform.offset_u, 2);
    kish_read_floats(load, json, "scale", &map->transform.scale_u, 2);
    kish_gltf_keep_zero_scale(&map->transform);
    map->uv_set = kish_read_uint(load, json, "texCoord", map->uv_set);
    return NULL;
}

const kish_gltf_feature* kish_gltf_texture_transform(void) {
    static const kish_gltf_feature FEATURE = {NAME, .read_map = read_transform};
    return &FEATURE;
}
