// Boxes that share a geometry. In each frame a twentieth of them are destroyed, and as many made in their places.
#include "lattice.h"

static kish_geometry cube;

static void add_box(Lattice* lattice, uint32_t i) {
    kish_node box = kish_create_mesh(lattice->engine, cube, lattice->materials[i]);
    float size = lattice_size(lattice, i);
    kish_set_scaling(lattice->engine, box, (kish_vec3){size, size, size});
    put_in_lattice(lattice, i, box);
}

static void replace_some(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds;
    Lattice* lattice = user;
    for (uint32_t left = lattice->count / 20; left; left--) {
        uint32_t i = lattice->next++ % lattice->count;
        kish_destroy_node(engine, lattice->nodes[i]);
        add_box(lattice, i);
    }
}

void build_churn(const Gallery* gallery) {
    Lattice* lattice = open_lattice(gallery, 1);
    cube = kish_get_geometry(gallery->engine, kish_create_box(gallery->engine, 1, lattice->materials[0]));
    for (uint32_t i = 0; i < lattice->count; i++) add_box(lattice, i);
    kish_on_before_render(gallery->engine, gallery->scene, replace_some, lattice);
}
