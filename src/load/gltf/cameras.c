// The file's cameras. Their shape is the surface's, so "aspectRatio" and "xmag" are not read.
#include "base/memory.h"
#include "load/gltf/mounts.h"
#include "scene/camera.h"

#include <kish/node.h>

// Depth is reversed, so a plane this far off costs no precision.
static const float ENDLESS = 1e18F;

static const Json* find_camera(Gltf* gltf, const Json* node, const Json* cameras) {
    return kish_read_link(&gltf->load, node, "camera", cameras);
}

static kish_node create_camera(Gltf* gltf, const Json* json) {
    Load* load = &gltf->load;
    bool flat = kish_read_choice(load, json, "type", "perspective\0orthographic\0", 0);
    const Json* optics = kish_read_value(load, json, flat ? "orthographic" : "perspective", JSON_OBJECT);
    float extent = kish_read_float(load, optics, flat ? "ymag" : "yfov", 0);
    float near_plane = kish_read_float(load, optics, "znear", 0);
    float far_plane = kish_read_float(load, optics, "zfar", 0);
    if (far_plane == 0) far_plane = ENDLESS;
    if (load->result) return (kish_node){0};
    if (far_plane <= near_plane || (flat ? extent == 0 : extent <= 0 || extent >= KISH_PI || near_plane <= 0)) {
        KISH_WARN(load->engine, "/cameras/%u is left out, as it needs %s", kish_index_of(json),
                  flat ? "znear < zfar, and a ymag other than 0"
                       : "0 < znear < zfar, and a yfov between 0 and pi radians");
        return (kish_node){0};
    }

    // glTF's cameras look along -Z.
    kish_node camera = kish_create_free_camera(load->engine, (kish_vec3){0}, (kish_vec3){0, 0, -1});
    if (!kish_gltf_made(gltf, camera.id)) return camera;
    kish_lens lens = kish_get_lens(load->engine, camera);
    lens.near_plane = near_plane;
    lens.far_plane = far_plane;
    if (flat) lens.orthographic_height = 2 * KISH_MAX(extent, -extent);
    if (!flat) lens.fov = extent;
    kish_gltf_check(gltf, optics, kish_set_lens(load->engine, camera, lens));
    return camera;
}

static void read_cameras(Gltf* gltf) {
    const Json* cameras = kish_read_value(&gltf->load, gltf->load.json, "cameras", JSON_ARRAY);
    if (cameras) gltf->cameras = kish_gltf_mount(gltf, cameras, find_camera, create_camera);
}

static void end(Gltf* gltf) {
    kish_free(gltf->load.engine, gltf->cameras);
}

const kish_gltf_feature* kish_gltf_cameras(void) {
    static const kish_gltf_feature FEATURE = {.hooks = {[GLTF_NODES_BUILT] = read_cameras, [GLTF_ENDED] = end}};
    return &FEATURE;
}

kish_node kish_find_camera(kish_engine* engine, kish_node root, uint32_t index) {
    const Nodes* nodes = &engine->nodes;
    uint32_t top = kish_resolve_node(engine, root);
    for (uint32_t node = top; node; node = kish_next_node(nodes->links.items, top, node)) {
        const Component* component = nodes->contents.items[node].component;
        if (component && component->object.type == &kish_camera_type && !index--) return kish_handle_of(nodes, node);
    }
    return (kish_node){0};
}
