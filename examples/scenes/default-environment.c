// Babylon's default environment around a model: image-based light, a DDS skybox and a ground.
#include "gallery.h"

#include <kish/background.h>
#include <kish/texture_files.h>

static kish_scene scene;
static kish_node ground;

static void frame_model(kish_engine* engine, kish_result result, void* user) {
    (void)user;
    if (result) return;
    kish_place_background_ground(engine, ground, kish_get_scene_bounds(engine, scene));
    kish_node camera = kish_create_default_camera(engine, scene);
    kish_orbit orbit = kish_get_orbit(engine, camera);
    orbit.alpha = 1.77538F;
    kish_set_orbit(engine, camera, orbit);
    kish_attach_control(engine, camera, scene, NULL);
}

void build_default_environment(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    scene = gallery->scene;
    kish_set_environment(engine, scene,
                         kish_start_loading_environment(engine, PUBLIC_ASSET("env/environmentSpecular.env"), NULL));
    kish_add_to_scene(engine, scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));

    kish_background_ground_def floor = kish_default_background_ground_def();
    floor.map.texture =
        kish_start_loading_texture(engine, PUBLIC_ASSET("env/backgroundGround.png"), KISH_COLOR_SPACE_LINEAR, NULL);
    ground = kish_create_background_ground(engine, &floor);
    kish_add_to_scene(engine, scene, ground);

    kish_skybox_def sky = kish_default_skybox_def();
    sky.cube = kish_start_loading_dds_cube_texture(engine, PUBLIC_ASSET("env/backgroundSkybox.dds"), NULL);
    sky.color = floor.color;
    kish_add_to_scene(engine, scene, kish_create_skybox(engine, &sky));

    kish_asset model = kish_start_loading_gltf(engine, PUBLIC_ASSET("models/BoomBox/BoomBox.gltf"),
                                               &(kish_load_options){.on_done = frame_model});
    kish_add_to_scene(engine, scene, kish_get_asset_root(engine, model));

    kish_image_processing_def processing = kish_default_image_processing_def();
    processing.tone_mapping = KISH_TONE_MAPPING_STANDARD;
    processing.exposure = 0.8F;
    processing.contrast = 1.2F;
    kish_set_image_processing(engine, scene, &processing);
}
