// A prefiltered DDS cube as light, and as a blurred skybox. Each has a rotation of its own.
#include "props.h"

void build_dds_environment(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.7F, 1.4F, 4.8F);
    add_spheres(gallery);
    kish_environment environment =
        kish_start_loading_dds_environment(engine, PUBLIC_ASSET("env/environment.dds"), NULL);
    kish_set_environment(engine, gallery->scene, environment);
    kish_set_environment_rotation(engine, gallery->scene, 2);
    kish_set_environment_intensity(engine, gallery->scene, 0.8F);

    kish_skybox_def sky = kish_default_skybox_def();
    sky.environment = environment;
    sky.blur = 0.3F;
    sky.rotation = 0.6F;
    kish_add_to_scene(engine, gallery->scene, kish_create_skybox(engine, &sky));
}
