// The built-in studio, which needs no file, on chrome, gold, glass, velvet and porcelain.
#include "props.h"

#include <kish/pbr_layers.h>

void build_studio(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, 1.5F, 1.3F, 4.8F);
    kish_set_environment(engine, gallery->scene, kish_create_studio_environment(engine));
    kish_skybox_def sky = kish_default_skybox_def();
    sky.blur = 0.5F;
    sky.color = (kish_color3){0.22F, 0.22F, 0.26F};
    kish_add_to_scene(engine, gallery->scene, kish_create_skybox(engine, &sky));

    const kish_material materials[] = {
        create_finish(gallery, (kish_color3){0.9F, 0.9F, 0.9F}, 1, 0.05F),
        create_finish(gallery, (kish_color3){1, 0.77F, 0.34F}, 1, 0.3F),
        create_finish(gallery, (kish_color3){0.8F, 1, 0.9F}, 0, 0),
        create_finish(gallery, (kish_color3){0.12F, 0.005F, 0.02F}, 0, 0.9F),
        create_finish(gallery, (kish_color3){0.8F, 0.8F, 0.78F}, 0, 0.12F),
    };
    kish_pbr_def glass = kish_get_pbr_material(engine, materials[2]);
    glass.base_color.a = 0.08F;
    glass.alpha_mode = KISH_ALPHA_BLEND;
    kish_set_pbr_material(engine, materials[2], &glass);
    kish_sheen_def velvet = kish_default_sheen_def();
    velvet.color = (kish_color3){0.8F, 0.2F, 0.3F};
    kish_set_pbr_sheen(engine, materials[3], &velvet);
    for (int i = 0; i < 5; i++) {
        add_at(gallery, kish_create_sphere(engine, NULL, materials[i]), (kish_vec3){(float)(2 - i) * 1.15F, 0, 0});
    }

    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_NEUTRAL;
    kish_set_image_processing(engine, gallery->scene, &processing);
}
