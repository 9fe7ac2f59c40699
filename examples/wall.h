// Rows of things that face the camera, each with a material of its own whose uniform changes in every frame.
#pragma once

#include "props.h"

#include <stdlib.h>

typedef struct Wall {
    kish_material* materials;
    uint32_t count, columns, rows;
    float time;
} Wall;

// False if memory ran out.
static inline bool open_wall(Wall* wall, const Gallery* gallery, uint32_t own_count) {
    free(wall->materials);
    *wall = (Wall){.count = gallery->count ? gallery->count : own_count, .rows = 1};
    while (wall->rows * wall->rows * 2 < wall->count) wall->rows++;
    wall->columns = wall->rows * 2;
    wall->materials = calloc(wall->count, sizeof *wall->materials);
    add_orbit_camera(gallery, -1.7F, 1.45F, (float)wall->rows * 1.9F);
    return wall->materials;
}

static inline kish_color3 color_on_wall(uint32_t index) {
    return (kish_color3){(float)(index % 5 + 1) / 5, (float)(index % 3 + 1) / 3, (float)(index % 7) / 7};
}

static inline void add_to_wall(Wall* wall, const Gallery* gallery, uint32_t index, kish_material material) {
    kish_sphere_def ball = kish_default_sphere_def();
    ball.segments = wall->count > 100 ? 3 : 24;
    kish_node mesh = kish_create_sphere(gallery->engine, &ball, material);
    uint32_t column = index % wall->columns, row = index / wall->columns;
    add_at(gallery, mesh,
           (kish_vec3){((float)column - (float)(wall->columns - 1) / 2) * 1.2F,
                       ((float)row - (float)(wall->rows - 1) / 2) * 1.2F, 0});
    wall->materials[index] = material;
}

// A before-render callback, whose user data is the wall.
static inline void advance_wall(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds;
    Wall* wall = user;
    wall->time += 1.0F / 64;
    for (uint32_t i = 0; i < wall->count; i++)
        kish_set_shader_float(engine, wall->materials[i], "phase", wall->time + (float)(i % 16));
}
