// Cameras, materials and furniture that many scenes share. tests/references/props.mjs has the same.
#pragma once

#include "gallery.h"

#include <kish/background.h>
#include <kish/texture_files.h>

static inline void add_camera_around(const Gallery* gallery, float alpha, float beta, float radius, kish_vec3 target) {
    kish_node camera = kish_create_arc_rotate_camera(gallery->engine, alpha, beta, radius, target);
    kish_set_camera(gallery->engine, gallery->scene, camera);
    kish_attach_control(gallery->engine, camera, gallery->scene, NULL);
}

static inline void add_orbit_camera(const Gallery* gallery, float alpha, float beta, float radius) {
    add_camera_around(gallery, alpha, beta, radius, (kish_vec3){0, 0, 0});
}

static inline kish_pbr_def plain_pbr(float r, float g, float b, float metallic, float roughness) {
    kish_pbr_def def = kish_default_pbr_def();
    def.base_color = (kish_color4){r, g, b, 1};
    def.metallic = metallic;
    def.roughness = roughness;
    return def;
}

static inline kish_material create_finish(const Gallery* gallery, kish_color3 color, float metallic, float roughness) {
    kish_pbr_def def = plain_pbr(color.r, color.g, color.b, metallic, roughness);
    return kish_create_pbr_material(gallery->engine, &def);
}

static inline kish_material create_paint(const Gallery* gallery, kish_color3 color) {
    kish_standard_def def = kish_default_standard_def();
    def.diffuse = color;
    return kish_create_standard_material(gallery->engine, &def);
}

static inline kish_node add_at(const Gallery* gallery, kish_node node, kish_vec3 position) {
    kish_set_position(gallery->engine, node, position);
    kish_add_to_scene(gallery->engine, gallery->scene, node);
    return node;
}

// A slab whose top is the plane y = 0.
static inline void add_floor(const Gallery* gallery, float size, kish_material material) {
    kish_node floor = kish_create_box(gallery->engine, 1, material);
    kish_set_scaling(gallery->engine, floor, (kish_vec3){size, 1, size});
    kish_set_position(gallery->engine, floor, (kish_vec3){0, -0.5F, 0});
    kish_add_to_scene(gallery->engine, gallery->scene, floor);
}

// Five spheres along X: three of silver, ever rougher, then gloss and matt paint.
static inline void add_spheres(const Gallery* gallery) {
    static const float ROUGHNESSES[] = {0, 0.3F, 0.6F, 0.2F, 1};
    for (int i = 0; i < 5; i++) {
        kish_color3 color = i < 3 ? (kish_color3){0.95F, 0.93F, 0.88F}
                                  : (kish_color3){0.8F, i == 3 ? 0.1F : 0.8F, i == 3 ? 0.1F : 0.8F};
        kish_material material = create_finish(gallery, color, i < 3 ? 1 : 0, ROUGHNESSES[i]);
        add_at(gallery, kish_create_sphere(gallery->engine, NULL, material), (kish_vec3){(float)(i - 2) * 1.15F, 0, 0});
    }
}

// A glowing unit square in a grid of four by two, which shows `repeats` of a map each way.
static inline void add_screen(const Gallery* gallery, int place, kish_map map, float repeats) {
    static const float POSITIONS[] = {-0.5F, 0.5F, 0, -0.5F, -0.5F, 0, 0.5F, -0.5F, 0, 0.5F, 0.5F, 0};
    static const uint32_t INDICES[] = {0, 1, 2, 0, 2, 3};
    kish_geometry_data square = {4, POSITIONS, .uvs = (const float[]){0, 0, 0, repeats, repeats, repeats, repeats, 0},
                                 .index_count = 6, .indices = INDICES};
    kish_pbr_def def = kish_default_pbr_def();
    def.emissive = (kish_color3){1, 1, 1};
    def.emissive_map = map;
    kish_engine* engine = gallery->engine;
    kish_node screen =
        kish_create_mesh(engine, kish_create_geometry(engine, &square), kish_create_pbr_material(engine, &def));
    add_at(gallery, screen, (kish_vec3){((float)(place % 4) - 1.5F) * 1.1F, place < 4 ? 0.55F : -0.55F, 0});
}
