// A model that runs its own graph: that lays out and paints its boxes, and lifts any that you click.
#include "props.h"

#include <kish/behavior.h>

static kish_scene scene;
static kish_node root;

static void start(kish_engine* engine, kish_result result, void* user) {
    (void)user;
    if (!result) kish_start_behavior(engine, scene, root, NULL);
}

void build_behavior(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    scene = gallery->scene;
    add_orbit_camera(gallery, -1.2F, 1.1F, 9);
    kish_add_to_scene(engine, scene, kish_create_hemispheric_light(engine, (kish_vec3){0.4F, 1, -0.2F}, 1));
    const kish_gltf_feature* features[] = {kish_gltf_interactivity(), NULL};
    kish_load_options options = {.on_done = start};
    root = kish_get_asset_root(engine, kish_start_loading_gltf_with(engine, ASSET("carousel.glb"), &options, features));
    kish_add_to_scene(engine, scene, root);
}
