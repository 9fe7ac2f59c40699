// The formation that the scenes of many characters share: a square of them, seen from above the front.
#pragma once

#include "props.h"

typedef struct Parade {
    kish_scene scene;
    kish_asset model;
    uint32_t count, side;
} Parade;

// `populate` is called once the character has loaded, with the parade as its user data.
static inline void open_parade(Parade* parade, const Gallery* gallery, uint32_t default_count,
                               void (*populate)(kish_engine* engine, kish_result result, void* user)) {
    kish_engine* engine = gallery->engine;
    *parade = (Parade){gallery->scene, .count = gallery->count ? gallery->count : default_count};
    while (parade->side * parade->side < parade->count) parade->side++;
    add_orbit_camera(gallery, 1, 1.1F, 2 + (float)parade->side * 1.7F);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    kish_load_options options = {.on_done = populate, .user = parade};
    parade->model = kish_start_loading_gltf(engine, ASSET("character.glb"), &options);
}

static inline void join_parade(kish_engine* engine, const Parade* parade, kish_node character, uint32_t index) {
    uint32_t column = index % parade->side, row = index / parade->side;
    float middle = (float)(parade->side - 1) / 2;
    kish_set_position(engine, character, (kish_vec3){((float)column - middle) * 1.2F, 0, ((float)row - middle) * 1.2F});
    kish_add_to_scene(engine, parade->scene, character);
}

// In seconds, midway between two frames at 60 a second.
static inline float head_start_of(uint32_t index) {
    return ((float)(index * 23 % 60) + 0.5F) / 60;
}
