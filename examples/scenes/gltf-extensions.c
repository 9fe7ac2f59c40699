// A glTF file that brings all of its scene: layered materials and their variants, instances, a lamp, an environment,
// a camera, and an animated material.
#include "gallery.h"

static kish_scene scene;
static kish_node root;

static void use_model(kish_engine* engine, kish_result result, void* user) {
    (void)user;
    if (result) return;
    kish_set_camera(engine, scene, kish_find_camera(engine, root, 0));
    kish_use_gltf_environment(engine, scene, root);
    kish_select_variant(engine, root, "Teal");
}

void build_gltf_extensions(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    scene = gallery->scene;
    kish_asset model =
        kish_start_loading_gltf(engine, ASSET("showcase.glb"), &(kish_load_options){.on_done = use_model});
    root = kish_get_asset_root(engine, model);
    kish_add_to_scene(engine, scene, root);
}
