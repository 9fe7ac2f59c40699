// What the scenes of post-processing share: rows of blocks with lamps, from near the camera to far from it.
// tests/references/courtyard.mjs and bench/lite/post.mjs have the same.
#pragma once

#include "props.h"

static inline kish_material create_matt(const Gallery* gallery, kish_color3 diffuse, kish_color3 emissive) {
    kish_standard_def def = kish_default_standard_def();
    def.diffuse = diffuse;
    def.emissive = emissive;
    def.specular = (kish_color3){0, 0, 0};
    return kish_create_standard_material(gallery->engine, &def);
}

static inline void add_courtyard(const Gallery* gallery) {
    static const kish_color3 COLORS[] = {{0.8F, 0.25F, 0.2F}, {0.2F, 0.6F, 0.3F}, {0.25F, 0.4F, 0.85F}}, BLACK = {0};
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.2F, 1.15F, 9);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.4F, 1, -0.2F}, 1));
    add_at(gallery, kish_create_box(engine, 24, create_matt(gallery, (kish_color3){0.3F, 0.3F, 0.3F}, BLACK)),
           (kish_vec3){0, -12.5F, 0});

    kish_material paints[3], lamp = create_matt(gallery, BLACK, (kish_color3){1, 0.9F, 0.6F});
    for (int i = 0; i < 3; i++) paints[i] = create_matt(gallery, COLORS[i], BLACK);
    for (int row = 0; row < 7; row++) {
        for (int column = 0; column < 7; column++) {
            float x = (float)(column - 3) * 2.5F, z = (float)(row - 2) * 2.5F;
            add_at(gallery, kish_create_box(engine, 1, paints[(row + column) % 3]), (kish_vec3){x, 0, z});
            add_at(gallery, kish_create_box(engine, 0.3F, lamp), (kish_vec3){x, 0.7F, z});
        }
    }
}

static inline kish_depth_of_field_def focus_on_the_middle(kish_blur_level blur_level) {
    kish_depth_of_field_def def = kish_default_depth_of_field_def();
    def.focus_distance = 8.5F;
    def.f_stop = 0.15F;
    def.blur_level = blur_level;
    return def;
}
