// Grids in the meshes' own space: on a floor, around a ball, with clear cells, and without antialiasing.
#include "props.h"

static kish_grid_def grid_of(kish_color3 main_color, kish_color3 line_color, float ratio, uint32_t major_frequency,
                             float minor_visibility) {
    kish_grid_def def = kish_default_grid_def();
    def.main_color = main_color;
    def.line_color = line_color;
    def.ratio = ratio;
    def.major_frequency = major_frequency;
    def.minor_visibility = minor_visibility;
    return def;
}

void build_scene213_gridmaterial(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    kish_set_clear_color(engine, gallery->scene, (kish_color4){0.08F, 0.08F, 0.11F, 1});
    add_camera_around(gallery, -PI / 2.3F, PI / 3, 16, (kish_vec3){0, 1.2F, 0});

    kish_grid_def grid = grid_of((kish_color3){0.06F, 0.07F, 0.1F}, (kish_color3){0, 0.5F, 0.5F}, 1, 10, 0.45F);
    kish_ground_def floor = kish_default_ground_def();
    floor.width = floor.depth = 14;
    add_at(gallery, kish_create_ground(engine, &floor, kish_create_grid_material(engine, &grid)), (kish_vec3){0, 0, 0});

    grid = grid_of((kish_color3){0.1F, 0.05F, 0.05F}, (kish_color3){1, 0.55F, 0.1F}, 0.5F, 5, 0.5F);
    grid.max_line = true;
    kish_sphere_def ball = kish_default_sphere_def();
    ball.diameter = 3;
    ball.segments = 48;
    add_at(gallery, kish_create_sphere(engine, &ball, kish_create_grid_material(engine, &grid)),
           (kish_vec3){-3.6F, 1.6F, 0});

    grid = grid_of((kish_color3){0.05F, 0.08F, 0.12F}, (kish_color3){0.2F, 0.9F, 1}, 0.5F, 4, 0.4F);
    grid.opacity = 0.6F;
    add_at(gallery, kish_create_box(engine, 2.4F, kish_create_grid_material(engine, &grid)),
           (kish_vec3){3.6F, 1.2F, 0});

    grid = grid_of((kish_color3){0.08F, 0.05F, 0.1F}, (kish_color3){0.9F, 0.2F, 0.6F}, 0.3F, 3, 0.6F);
    grid.antialias = false;
    add_at(gallery, kish_create_box(engine, 1.6F, kish_create_grid_material(engine, &grid)),
           (kish_vec3){0, 0.8F, 3.4F});
}
