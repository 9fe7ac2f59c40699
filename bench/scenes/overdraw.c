// Opaque slabs one behind another, each of which fills the picture, made in no useful order and lit by four lamps.
#include "lattice.h"

void build_overdraw(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    Lattice* lattice = open_lattice(gallery, 1);
    kish_set_camera(engine, gallery->scene,
                    kish_create_arc_rotate_camera(engine, 1.4F, 1.5F, 10, (kish_vec3){0, 0, 0}));
    for (int i = 0; i < 4; i++) {
        kish_vec3 place = {(float)i * 4 - 6, (float)(i % 2) * 4 - 2, 2};
        kish_add_to_scene(engine, gallery->scene, kish_create_point_light(engine, place, 4));
    }
    for (uint32_t i = 0; i < lattice->count; i++) {
        kish_node slab = kish_create_box(engine, 1, lattice->materials[i]);
        uint32_t rank = lattice->count - 1 - i * 7 % lattice->count;
        kish_set_position(engine, slab, (kish_vec3){0, 0, -4 * (float)rank / (float)lattice->count});
        kish_set_scaling(engine, slab, (kish_vec3){40, 20, 0.01F});
        kish_add_to_scene(engine, gallery->scene, slab);
    }
}
