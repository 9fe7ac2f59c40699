// What the material scenes share: a camera, the evening sky, two lights, and places for six samples.
#pragma once

#include "props.h"

typedef struct Showroom {
    kish_engine* engine;
    kish_scene scene;
    kish_map colors;   // a pattern, as sRGB
    kish_map patterns; // the same as data: each channel has its own
    kish_map dimples;  // a normal map
} Showroom;

static inline Showroom open_showroom(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_scene scene = gallery->scene;
    add_orbit_camera(gallery, -1.5F, 1.45F, 3.1F);
    kish_set_environment(engine, scene, kish_start_loading_environment(engine, ASSET("sky.env"), NULL));
    kish_add_to_scene(engine, scene, kish_create_directional_light(engine, (kish_vec3){1, -0.7F, 0.8F}, 1.5F));
    kish_add_to_scene(engine, scene, kish_create_point_light(engine, (kish_vec3){1, 1, 2.5F}, 20));
    return (Showroom){
        engine,
        scene,
        .colors.texture = kish_start_loading_texture(engine, ASSET("patterns.png"), KISH_COLOR_SPACE_SRGB, NULL),
        .patterns.texture = kish_start_loading_texture(engine, ASSET("patterns.png"), KISH_COLOR_SPACE_LINEAR, NULL),
        .dimples.texture = kish_start_loading_texture(engine, ASSET("dimples.png"), KISH_COLOR_SPACE_LINEAR, NULL),
    };
}

// Places 0 to 2 are the top row, and 3 to 5 the bottom one.
static inline void place_sample(const Showroom* room, int place, kish_node mesh) {
    kish_set_position(room->engine, mesh, (kish_vec3){(float)(place % 3 - 1) * 1.25F, place < 3 ? 0.56F : -0.56F, 0});
    kish_add_to_scene(room->engine, room->scene, mesh);
}

// A ball in the node material of that file.
static inline kish_node add_graph_ball(const Showroom* room, int place, const char* path) {
    kish_node ball =
        kish_create_sphere(room->engine, NULL, kish_start_loading_node_material(room->engine, path, NULL, NULL));
    place_sample(room, place, ball);
    return ball;
}

// Gives the ball's material, for its layers.
static inline kish_material add_ball(const Showroom* room, int place, kish_pbr_def def) {
    kish_material material = kish_create_pbr_material(room->engine, &def);
    kish_node ball = kish_create_sphere(room->engine, NULL, material);
    kish_set_scaling(room->engine, ball, (kish_vec3){1.08F, 1.08F, 1.08F});
    place_sample(room, place, ball);
    return material;
}
