// Babylon Lite's scenes 214 and 215: two hundred knots over a wide ground, under a sun with four cascades.
#pragma once

#include "props.h"

// Mulberry32, from 0 to 1.
static inline float draw_random(uint32_t* state) {
    uint32_t bits = *state += 0x6D2B79F5;
    bits = (bits ^ bits >> 15) * (bits | 1);
    bits ^= bits + (bits ^ bits >> 7) * (bits | 61);
    return (float)(bits ^ bits >> 14) / 4294967296.0F;
}

static inline void add_knot_field(const Gallery* gallery, kish_material ground_material, kish_material knot_material) {
    const float size = 2000;
    kish_engine* engine = gallery->engine;
    kish_set_clear_color(engine, gallery->scene, (kish_color4){0.5F, 0.6F, 0.75F, 1});
    add_orbit_camera(gallery, -PI / 2, PI / 3, size * 1.1F);
    kish_set_lens(engine, kish_get_camera(engine, gallery->scene), (kish_lens){0.8F, 1, .far_plane = 10000});
    kish_node sun = kish_create_directional_light(engine, (kish_vec3){0, -1, -1}, 0.8F);
    kish_add_to_scene(engine, gallery->scene, sun);
    kish_set_cascaded_shadow(engine, sun, NULL);

    kish_ground_def square = kish_default_ground_def();
    square.width = square.depth = size;
    kish_node ground = add_at(gallery, kish_create_ground(engine, &square, ground_material), (kish_vec3){0, 0, 0});
    kish_set_receive_shadows(engine, ground, true);

    kish_torus_knot_def shape = kish_default_torus_knot_def();
    shape.radius = 20;
    shape.tube = 5;
    kish_node first = add_at(gallery, kish_create_torus_knot(engine, &shape, knot_material), (kish_vec3){0, 0, 0});
    uint32_t seed = 1337;
    for (int i = 0; i < 200; i++) {
        float values[6];
        for (int j = 0; j < 6; j++) values[j] = draw_random(&seed);
        kish_vec3 position = {(values[0] - 0.5F) * size, values[1] * size / 4 + 1, (values[2] - 0.5F) * size};
        kish_node knot = add_at(gallery, kish_clone_node(engine, first), position);
        kish_set_rotation(engine, knot, kish_quat_from_euler(values[3] * 3.14F, values[4] * 3.14F, values[5] * 3.14F));
        kish_add_shadow_caster(engine, sun, knot);
    }
}
