// One material that fills the screen, with a film, sheen and varnish at once. The film is faint, because Babylon
// Lite, beside which this is timed, leaves out what varnish does to a film.
#include "props.h"

void build_pbr_layers(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -PI / 2, 1.4F, 0.75F);
    kish_add_to_scene(engine, gallery->scene, kish_create_directional_light(engine, (kish_vec3){0.5F, -0.4F, 1}, 3));
    kish_pbr_def base = plain_pbr(0.4F, 0.2F, 0.2F, 0, 0.4F);
    kish_material material = kish_create_pbr_material(engine, &base);
    kish_add_to_scene(engine, gallery->scene, kish_create_sphere(engine, NULL, material));

    kish_iridescence_def film = kish_default_iridescence_def();
    film.intensity = 0.2F;
    kish_set_pbr_iridescence(engine, material, &film);
    kish_sheen_def sheen = kish_default_sheen_def();
    sheen.color = (kish_color3){0.2F, 0.5F, 1};
    sheen.albedo_scaling = false;
    kish_set_pbr_sheen(engine, material, &sheen);
    kish_clearcoat_def coat = kish_default_clearcoat_def();
    coat.roughness = 0.2F;
    coat.remap_reflectance = false;
    kish_set_pbr_clearcoat(engine, material, &coat);
}
