// Three shadows at once, on a floor that is half Standard and half coated PBR: a soft one from a white sun, and crisp
// ones from a blue directional light and a warm spot.
#include "props.h"

static kish_node add_light(const Gallery* gallery, kish_node light, kish_vec3 position, kish_color3 color) {
    kish_light settings = kish_get_light(gallery->engine, light);
    settings.diffuse = color;
    kish_set_light(gallery->engine, light, &settings);
    return add_at(gallery, light, position);
}

static void add_floor_half(const Gallery* gallery, kish_material material, float x) {
    kish_ground_def def = kish_default_ground_def();
    def.width = 6;
    def.depth = 10;
    kish_node half = add_at(gallery, kish_create_ground(gallery->engine, &def, material), (kish_vec3){x, -1, 0});
    kish_set_receive_shadows(gallery->engine, half, true);
}

void build_shadows(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.4F, 0.95F, 8.5F);
    kish_material coated = create_finish(gallery, (kish_color3){0.8F, 0.8F, 0.8F}, 0, 0.6F);
    kish_clearcoat_def coat = kish_default_clearcoat_def();
    kish_set_pbr_clearcoat(engine, coated, &coat);
    add_floor_half(gallery, kish_create_standard_material(engine, NULL), -3);
    add_floor_half(gallery, coated, 3);

    kish_material paint = create_finish(gallery, (kish_color3){0.9F, 0.3F, 0.2F}, 0, 0.5F);
    kish_torus_def ring = kish_default_torus_def();
    ring.diameter = 1.6F;
    kish_node casters[] = {
        add_at(gallery, kish_create_torus(engine, &ring, paint), (kish_vec3){-2, 0.5F, 0}),
        add_at(gallery, kish_create_box(engine, 1, paint), (kish_vec3){0, 0, 0.5F}),
        add_at(gallery, kish_create_sphere(engine, NULL, paint), (kish_vec3){2, 0.2F, -0.5F}),
    };
    kish_set_rotation(engine, casters[1], kish_quat_from_euler(0.4F, 0.6F, 0));

    kish_node lights[] = {
        add_light(gallery, kish_create_directional_light(engine, (kish_vec3){0.1F, -1, -0.7F}, 0.5F),
                  (kish_vec3){0, 8, 6}, (kish_color3){1, 1, 1}),
        add_light(gallery, kish_create_directional_light(engine, (kish_vec3){-1, -1, 0.4F}, 0.4F),
                  (kish_vec3){8, 8, -3}, (kish_color3){0.3F, 0.5F, 1}),
        add_light(gallery, kish_create_spot_light(engine, (kish_vec3){0}, (kish_vec3){3, -5, 2}, 1.5F, 2, 0.7F),
                  (kish_vec3){-3, 5, -2}, (kish_color3){1, 0.7F, 0.3F}),
    };
    kish_set_light_falloff(engine, lights[2], KISH_FALLOFF_STANDARD);
    kish_shadow_def def = kish_default_shadow_def();
    def.near_plane = 1;
    def.far_plane = 200;
    def.map_size = 512;
    def.blur_kernel = 32;
    def.darkness = 0.1F;
    kish_set_esm_shadow(engine, lights[0], &def);
    kish_set_pcf_shadow(engine, lights[1], &def);
    def.edge_falloff = 0.9F;
    kish_set_pcf_shadow(engine, lights[2], &def);
    for (int i = 0; i < 3; i++) kish_set_shadow_casters(engine, lights[i], casters, 3);
}
