// Spots at the back and point lights in front, with physical, standard and glTF falloff. The balls' material asks
// for the standard one, so the lights on the left, which leave it open, fade differently on them.
#include "props.h"

void build_light_falloffs(const Gallery* gallery) {
    static const kish_falloff FALLOFFS[] = {KISH_FALLOFF_DEFAULT, KISH_FALLOFF_STANDARD, KISH_FALLOFF_GLTF};
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -PI / 2, 0.7F, 8);
    kish_pbr_def plaster = plain_pbr(0.8F, 0.8F, 0.8F, 0, 0.6F);
    add_floor(gallery, 30, kish_create_pbr_material(engine, &plaster));
    kish_material own_falloff = kish_create_pbr_material(engine, &plaster);
    kish_set_pbr_light_falloff(engine, own_falloff, KISH_FALLOFF_STANDARD);

    for (int column = 0; column < 3; column++) {
        float x = (float)(column - 1) * 3.4F;
        kish_node lights[] = {kish_create_spot_light(engine, (kish_vec3){x, 2, 2}, (kish_vec3){0, -1, 0}, 1.4F, 4, 6),
                              kish_create_point_light(engine, (kish_vec3){x * 0.8F, 1, -1.8F}, 2)};
        for (int i = 0; i < 2; i++) {
            kish_light light = kish_get_light(engine, lights[i]);
            light.diffuse = i ? (kish_color3){0.4F, 0.7F, 1} : (kish_color3){1, 0.7F, 0.3F};
            light.range = i ? 2 : 3.5F;
            light.inner_angle = 1;
            kish_set_light(engine, lights[i], &light);
            kish_set_light_falloff(engine, lights[i], FALLOFFS[column]);
            kish_add_to_scene(engine, gallery->scene, lights[i]);
        }
        kish_node ball = kish_create_sphere(engine, NULL, own_falloff);
        add_at(gallery, ball, (kish_vec3){x, 0.5F, 2});
    }
}
