// A whole scene from a .babylon file, with its own camera, lights and fog.
#include "gallery.h"

static struct {
    kish_scene scene;
    kish_node root;
} yard;

static void show(kish_engine* engine, kish_result result, void* user) {
    (void)user;
    if (result || kish_use_babylon_scene(engine, yard.scene, yard.root)) return;
    kish_attach_control(engine, kish_get_camera(engine, yard.scene), yard.scene, NULL);
}

void build_babylon_file(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_asset asset = kish_start_loading_babylon(engine, ASSET("yard.babylon"), &(kish_load_options){.on_done = show});
    yard.scene = gallery->scene;
    yard.root = kish_get_asset_root(engine, asset);
    kish_add_to_scene(engine, yard.scene, yard.root);
}
