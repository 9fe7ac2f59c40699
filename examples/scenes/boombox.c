// A glTF model in image-based light, loaded in the background and framed once it is there.
#include "gallery.h"

static kish_scene scene;

static void frame_model(kish_engine* engine, kish_result result, void* user) {
    (void)user;
    if (result) return;
    kish_node camera = kish_create_default_camera(engine, scene);
    kish_orbit orbit = kish_get_orbit(engine, camera);
    orbit.alpha = 1.77538F;
    kish_set_orbit(engine, camera, orbit);
    kish_attach_control(engine, camera, scene, NULL);
}

void build_boombox(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    scene = gallery->scene;
    // The model needs no optional feature of glTF, so naming none keeps their code out of the program.
    kish_asset model = kish_start_loading_gltf_with(engine, PUBLIC_ASSET("models/BoomBox/BoomBox.gltf"),
                                                    &(kish_load_options){.on_done = frame_model}, NULL);
    kish_add_to_scene(engine, scene, kish_get_asset_root(engine, model));
    kish_set_environment(engine, scene,
                         kish_start_loading_environment(engine, PUBLIC_ASSET("env/environmentSpecular.env"), NULL));

    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_STANDARD;
    processing.exposure = 0.8F;
    processing.contrast = 1.2F;
    kish_set_image_processing(engine, scene, &processing);
}
