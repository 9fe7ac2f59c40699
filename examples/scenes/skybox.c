// A skybox of six images, over a background ground that fades into it.
#include "props.h"

void build_skybox(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.3F, 1.36F, 5.5F);
    add_spheres(gallery);
    kish_set_environment(engine, gallery->scene, kish_start_loading_environment(engine, ASSET("sky.env"), NULL));

    kish_skybox_def sky = kish_default_skybox_def();
    sky.cube = kish_start_loading_cube_texture(engine, ASSET("dusk/px.png"), NULL);
    kish_add_to_scene(engine, gallery->scene, kish_create_skybox(engine, &sky));

    kish_node ground = add_at(gallery, kish_create_background_ground(engine, NULL), (kish_vec3){0, -0.5F, 0});
    kish_set_scaling(engine, ground, (kish_vec3){9, 1, 9});
}
