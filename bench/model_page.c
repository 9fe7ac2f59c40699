// The model that the page's address names, lit and framed as bench/lite/any-model.mjs does it.
#include "query.h"

#include <kish/kish.h>

static kish_scene scene;

static void show(kish_engine* engine, kish_result result, void* user) {
    (void)user;
    if (result) return;
    kish_create_default_camera(engine, scene);
    kish_start_engine(engine);
}

int main(void) {
    char path[QUERY_CAPACITY];
    kish_js_read_query(path, sizeof path);
    kish_engine* engine = kish_create_engine(NULL, NULL);
    if (!engine) return 1;
    kish_asset model = kish_start_loading_gltf(engine, path, &(kish_load_options){.on_done = show});
    scene = kish_create_scene(engine, kish_create_window(engine, NULL));
    kish_add_to_scene(engine, scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    return kish_add_to_scene(engine, scene, kish_get_asset_root(engine, model)) ? 1 : 0;
}
