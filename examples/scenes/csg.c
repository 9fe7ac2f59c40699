// A tiled box less a ball, what they share, and both together. Each face keeps its material, normals and UVs.
#include "props.h"

#include <kish/csg.h>

static kish_csg take_solid(kish_engine* engine, kish_node mesh) {
    kish_csg solid = kish_create_csg_from_mesh(engine, mesh);
    kish_destroy_node(engine, mesh);
    return solid;
}

void build_csg(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    add_orbit_camera(gallery, -1.35F, 1.15F, 7.5F);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0.4F, 1, -0.6F}, 1));

    kish_material tiled = kish_create_standard_material(engine, NULL);
    kish_standard_maps_def maps = kish_default_standard_maps_def();
    maps.diffuse.texture = kish_start_loading_texture(engine, ASSET("tile.png"), KISH_COLOR_SPACE_LINEAR, NULL);
    kish_set_standard_maps(engine, tiled, &maps);
    kish_standard_def orange = kish_default_standard_def();
    orange.diffuse = (kish_color3){1, 0.5F, 0.1F};
    kish_sphere_def round = kish_default_sphere_def();
    round.diameter = 2.5F;

    kish_csg box = take_solid(engine, kish_create_box(engine, 2, tiled));
    kish_csg ball =
        take_solid(engine, kish_create_sphere(engine, &round, kish_create_standard_material(engine, &orange)));
    kish_csg results[] = {
        kish_csg_subtract(engine, box, ball),
        kish_csg_intersect(engine, box, ball),
        kish_csg_union(engine, box, ball),
    };
    for (int i = 0; i < 3; i++) {
        add_at(gallery, kish_create_meshes_from_csg(engine, results[i]), (kish_vec3){(float)(i - 1) * 2.9F, 0, 0});
        kish_release_csg(engine, results[i]);
    }
    kish_release_csg(engine, box);
    kish_release_csg(engine, ball);
}
