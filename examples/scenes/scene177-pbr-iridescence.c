// A dark mirror under a thin film, before a blurred view of its environment.
#include "props.h"

void build_scene177_pbr_iridescence(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_scene scene = gallery->scene;
    add_orbit_camera(gallery, 0, PI / 2, 5);
    kish_set_environment(engine, scene,
                         kish_start_loading_environment(engine, PUBLIC_ASSET("env/environment.env"), NULL));

    kish_pbr_def def = kish_default_pbr_def();
    def.base_color = (kish_color4){0.1F, 0.1F, 0.1F, 1};
    def.roughness = 0;
    kish_material mirror = kish_create_pbr_material(engine, &def);
    kish_iridescence_def film = kish_default_iridescence_def();
    kish_set_pbr_iridescence(engine, mirror, &film);
    kish_sphere_def ball = kish_default_sphere_def();
    ball.diameter = 2;
    ball.segments = 16;
    kish_add_to_scene(engine, scene, kish_create_sphere(engine, &ball, mirror));

    def = kish_default_pbr_def();
    def.roughness = 0.3F;
    def.direct_intensity = 0;
    def.double_sided = true;
    kish_material sky = kish_create_pbr_material(engine, &def);
    kish_set_pbr_skybox(engine, sky, true);
    kish_add_to_scene(engine, scene, kish_create_box(engine, 1000, sky));
}
