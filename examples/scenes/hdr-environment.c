// A Radiance panorama, prefiltered as it loads. The skybox shows the scene's environment, so both turn together.
#include "props.h"

void build_hdr_environment(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.45F, 1.45F, 4.8F);
    add_spheres(gallery);
    kish_set_environment(engine, gallery->scene,
                         kish_start_loading_hdr_environment(engine, ASSET("dusk.hdr"), 0, NULL));
    kish_set_environment_rotation(engine, gallery->scene, -0.8F);
    kish_add_to_scene(engine, gallery->scene, kish_create_skybox(engine, NULL));

    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_ACES;
    kish_set_image_processing(engine, gallery->scene, &processing);
}
