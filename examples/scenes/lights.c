// The four kinds of light, on PBR spheres in front and Standard ones behind. The red lamp passes over the left pair,
// and the sun shines on the right pair alone. Fly around with WASD and the mouse.
#include "gallery.h"

static kish_node add_light(const Gallery* gallery, kish_node node, kish_color3 color) {
    kish_light light = kish_get_light(gallery->engine, node);
    light.diffuse = light.specular = color;
    light.ground = (kish_color3){0.4F, 0.25F, 0.1F};
    light.range = 9;
    kish_set_light(gallery->engine, node, &light);
    kish_add_to_scene(gallery->engine, gallery->scene, node);
    return node;
}

void build_lights(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_node camera = kish_create_free_camera(engine, (kish_vec3){0.3F, 3.4F, -4.2F}, (kish_vec3){0, 0.2F, 0});
    kish_set_camera(engine, gallery->scene, camera);
    kish_attach_free_control(engine, camera, gallery->scene, NULL);

    kish_pbr_def clay = kish_default_pbr_def();
    clay.base_color = (kish_color4){0.6F, 0.6F, 0.6F, 1};
    clay.metallic = 0.2F;
    clay.roughness = 0.4F;
    kish_standard_def plastic = kish_default_standard_def();
    plastic.diffuse = (kish_color3){0.5F, 0.5F, 0.5F};
    kish_material materials[] = {kish_create_pbr_material(engine, &clay),
                                 kish_create_standard_material(engine, &plastic)};

    kish_node floor = kish_create_box(engine, 1, materials[0]);
    kish_set_scaling(engine, floor, (kish_vec3){6.5F, 0.01F, 3.6F});
    kish_add_to_scene(engine, gallery->scene, floor);
    kish_node spheres[4][2];
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 2; row++) {
            kish_node sphere = spheres[column][row] = kish_create_sphere(engine, NULL, materials[row]);
            kish_set_position(engine, sphere,
                              (kish_vec3){(float)column * 1.5F - 2.25F, 0.5F, (float)row * 1.6F - 0.8F});
            kish_add_to_scene(engine, gallery->scene, sphere);
        }
    }

    add_light(gallery, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 0.08F),
              (kish_color3){0.6F, 0.7F, 1});
    add_light(gallery, kish_create_spot_light(engine, (kish_vec3){1, 2.2F, 0}, (kish_vec3){-0.1F, -1, 0}, 1.6F, 6, 3),
              (kish_color3){0.2F, 0.6F, 1});
    kish_node lamp = add_light(gallery, kish_create_point_light(engine, (kish_vec3){-1.5F, 1.3F, -0.2F}, 1.6F),
                               (kish_color3){1, 0.25F, 0.1F});
    kish_set_light_filter(engine, lamp, KISH_LIGHT_EXCLUDE, spheres[0], 2);
    kish_node sun = add_light(gallery, kish_create_directional_light(engine, (kish_vec3){-1, -1, 0.6F}, 1.5F),
                              (kish_color3){1, 0.9F, 0.6F});
    kish_set_light_filter(engine, sun, KISH_LIGHT_INCLUDE_ONLY, spheres[3], 2);
}
