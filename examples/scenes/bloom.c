// Light far brighter than white glows, and is then tone mapped.
#include "props.h"

void build_bloom(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.4F, 1.5F, 5);
    kish_set_environment(engine, gallery->scene,
                         kish_start_loading_hdr_environment(engine, ASSET("dusk.hdr"), 0, NULL));
    kish_set_environment_rotation(engine, gallery->scene, -0.8F);
    kish_add_to_scene(engine, gallery->scene, kish_create_skybox(engine, NULL));
    add_spheres(gallery);
    static const kish_color3 GLOWS[] = {{12, 2, 0.5F}, {1, 8, 2}, {2, 4, 20}};
    for (int i = 0; i < 3; i++) {
        kish_pbr_def lamp = kish_default_pbr_def();
        lamp.emissive = GLOWS[i];
        add_at(gallery, kish_create_box(engine, 0.3F, kish_create_pbr_material(engine, &lamp)),
               (kish_vec3){(float)(i - 1) * 1.7F, 1.1F, 0});
    }

    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_ACES;
    processing.exposure = 1.4F;
    processing.contrast = 1.2F;
    kish_set_image_processing(engine, gallery->scene, &processing);
    kish_add_bloom(engine, kish_create_scene_post_task(engine, gallery->scene, NULL), NULL);
}
