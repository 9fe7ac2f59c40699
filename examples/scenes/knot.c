// A glTF model with each of the core material's maps and alpha modes, and Khronos's neutral tone mapping.
#include "props.h"

void build_knot(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_camera_around(gallery, 1.25F, 1.25F, 3.3F, (kish_vec3){0, 0.75F, 0});

    kish_asset model = kish_start_loading_gltf(engine, ASSET("knot.glb"), NULL);
    kish_add_to_scene(engine, gallery->scene, kish_get_asset_root(engine, model));
    kish_set_environment(engine, gallery->scene, kish_start_loading_environment(engine, ASSET("sky.env"), NULL));
    kish_add_to_scene(engine, gallery->scene, kish_create_directional_light(engine, (kish_vec3){-1, -1, -1}, 2));

    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_NEUTRAL;
    kish_set_image_processing(engine, gallery->scene, &processing);
}
