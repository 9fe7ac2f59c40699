// Thousands of moving boxes, each with a geometry of its own, in a hundred PBR materials.
#include "bobbing.h"
#include "props.h"

enum { MATERIAL_COUNT = 100, DEFAULT_COUNT = 4000 };

void build_meshes(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    static Bobbing lattice;
    if (!start_bobbing(&lattice, gallery, DEFAULT_COUNT)) return;
    uint32_t side = 1;
    while (side * side * side < lattice.count) side++;

    add_orbit_camera(gallery, 1, 1.1F, (float)side * 5);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));

    kish_material materials[MATERIAL_COUNT];
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        kish_pbr_def def = kish_default_pbr_def();
        def.base_color = (kish_color4){(float)(i % 5 + 1) / 5, (float)(i % 7) / 7, (float)(i % 11) / 11, 1};
        def.metallic = 0;
        def.roughness = 0.5F;
        materials[i] = kish_create_pbr_material(engine, &def);
    }
    for (uint32_t i = 0; i < lattice.count; i++) {
        uint32_t column = i % side, row = i / side % side, layer = i / side / side;
        kish_node box = lattice.nodes[i] =
            kish_create_box(engine, 0.5F + 0.5F * (float)i / (float)lattice.count, materials[i % MATERIAL_COUNT]);
        kish_set_position(
            engine, box,
            (kish_vec3){(float)column * 2 - (float)side, (float)row * 2 - (float)side, (float)layer * 2 - (float)side});
        kish_add_to_scene(engine, gallery->scene, box);
    }
}
