// Each generator, with a tile as its map, and lines.
#include "props.h"

#include <math.h>

enum { COLUMNS = 5, POINTS = 24 };

static void place(const Gallery* gallery, int cell, kish_node node, float scale) {
    int column = cell % COLUMNS, row = cell / COLUMNS;
    kish_set_scaling(gallery->engine, node, (kish_vec3){scale, scale, scale});
    kish_set_rotation(gallery->engine, node, kish_quat_from_euler(-0.6F, 0.4F, 0));
    add_at(gallery, node, (kish_vec3){(float)(column - 2) * 1.5F, (float)(1 - row) * 1.4F, 0});
}

static void add_solids(const Gallery* gallery, kish_material tiled) {
    kish_engine* engine = gallery->engine;
    static const kish_color4 COLORS[] = {{1, 1, 1, 1}, {1, 1, 0, 1}, {0, 1, 1, 1},
                                         {1, 0, 1, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}};
    place(gallery, 0, kish_create_cuboid(engine, (kish_vec3){1, 0.5F, 0.7F}, &(kish_faces){.colors = COLORS}, tiled),
          1);
    kish_sphere_def dome = kish_default_sphere_def();
    dome.diameters.y = 1.4F;
    dome.arc = 0.6F;
    dome.slice = 0.7F;
    kish_node shell = kish_create_sphere(engine, &dome, tiled);
    kish_set_sides(engine, shell, KISH_SIDES_BOTH);
    place(gallery, 1, shell, 0.9F);
    place(gallery, 2, kish_create_torus(engine, NULL, tiled), 0.8F);
    kish_cylinder_def cone = kish_default_cylinder_def();
    cone.diameter_top = 0;
    cone.height = 1;
    place(gallery, 3, kish_create_cylinder(engine, &cone, tiled), 1);
    place(gallery, 4, kish_create_capsule(engine, NULL, tiled), 1.2F);
    kish_polyhedron_def solid = kish_default_polyhedron_def();
    solid.type = KISH_DODECAHEDRON;
    place(gallery, 5, kish_create_polyhedron(engine, &solid, tiled), 0.5F);
    place(gallery, 6, kish_create_torus_knot(engine, NULL, tiled), 0.17F);
    kish_disc_def sector = kish_default_disc_def();
    sector.arc = 0.8F;
    place(gallery, 7, kish_create_disc(engine, &sector, tiled), 1.1F);
    place(gallery, 8, kish_create_plane(engine, 1, 0.7F, tiled), 1);
    kish_height_map_def hills = kish_default_height_map_def();
    hills.subdivisions = 16;
    hills.max_height = 3;
    kish_asset terrain = kish_start_loading_height_map(engine, ASSET("dimples.png"), &hills, tiled, NULL);
    place(gallery, 9, kish_get_asset_root(engine, terrain), 0.1F);
}

static void add_paths(const Gallery* gallery, kish_material tiled) {
    kish_engine* engine = gallery->engine;
    kish_vec3 helices[2 * POINTS];
    kish_color4 colors[2 * POINTS];
    for (int i = 0; i < 2 * POINTS; i++) {
        float share = (float)(i % POINTS) / POINTS, lift = i < POINTS ? -0.5F : -0.3F;
        helices[i] = (kish_vec3){cosf(share * 9) * 0.4F, share * 0.9F + lift, sinf(share * 9) * 0.4F};
        colors[i] = (kish_color4){1, share, i < POINTS ? 0 : 1, 1};
    }
    kish_node ribbon = kish_create_ribbon(engine, &(kish_ribbon_data){helices, 2, POINTS}, tiled);
    kish_set_sides(engine, ribbon, KISH_SIDES_BOTH);
    place(gallery, 10, ribbon, 1);

    kish_tube_def tube = kish_default_tube_def();
    tube.path = helices;
    tube.point_count = POINTS;
    tube.radius = 0.12F;
    tube.caps = KISH_CAPS_BOTH;
    place(gallery, 11, kish_create_tube(engine, &tube, tiled), 1);

    kish_extrusion_def bar = kish_default_extrusion_def();
    bar.outline = (const kish_vec3[]){{0, 1, 0}, {-1, -1, 0}, {1, -1, 0}};
    bar.outline_count = 3;
    bar.path = helices;
    bar.point_count = POINTS;
    bar.scale = 0.12F;
    bar.rotation = 0.2F;
    bar.caps = KISH_CAPS_BOTH;
    bar.close_outline = true;
    place(gallery, 12, kish_create_extrusion(engine, &bar, tiled), 1);

    kish_lines_data lines = {helices, 2 * POINTS, (const uint32_t[]){POINTS, POINTS}, 2, colors};
    place(gallery, 13, kish_create_lines(engine, &lines, kish_create_line_material(engine, (kish_color4){1, 1, 1, 1})),
          1);
    kish_dashed_lines_def dashes = kish_default_dashed_lines_def();
    dashes.points = helices;
    dashes.point_count = POINTS;
    dashes.dash_count = 50;
    kish_material green = kish_create_line_material(engine, (kish_color4){0.3F, 1, 0.4F, 0.8F});
    place(gallery, 14, kish_create_dashed_lines(engine, &dashes, green), 1);
}

void build_shapes(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -PI / 2, PI / 2, 5.6F);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.3F, 1, -1}, 1));
    kish_material tiled = kish_create_standard_material(engine, NULL);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse.texture = kish_start_loading_texture(engine, ASSET("tile.png"), KISH_COLOR_SPACE_LINEAR, NULL);
    kish_set_standard_maps(engine, tiled, &maps);
    add_solids(gallery, tiled);
    add_paths(gallery, tiled);
}
