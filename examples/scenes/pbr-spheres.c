// Roughness across and metalness up, in image-based light, with ACES tone mapping.
#include "props.h"

void build_pbr_spheres(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.4F, 1.4F, 5.4F);
    kish_set_environment(engine, gallery->scene, kish_start_loading_environment(engine, ASSET("sky.env"), NULL));

    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_ACES;
    processing.exposure = 1.4F;
    kish_set_image_processing(engine, gallery->scene, &processing);

    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 6; column++) {
            kish_pbr_def def = kish_default_pbr_def();
            def.base_color = (kish_color4){1, 0.77F, 0.34F, 1};
            def.metallic = (float)row / 2;
            def.roughness = (float)column / 5;
            kish_node sphere = kish_create_sphere(engine, NULL, kish_create_pbr_material(engine, &def));
            add_at(gallery, sphere, (kish_vec3){((float)column - 2.5F) * 1.15F, (float)(row - 1) * 1.15F, 0});
        }
    }
}
