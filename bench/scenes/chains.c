// Boxes in chains 50 deep, each the child of the one before. The first of each chain moves in every frame.
#include "lattice.h"

enum { DEPTH = 50 };

static void move_roots(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds;
    Lattice* lattice = user;
    lattice->step = -lattice->step;
    for (uint32_t i = 0; i < lattice->count; i += DEPTH) {
        kish_vec3 position = kish_get_position(engine, lattice->nodes[i]);
        position.y += lattice->step;
        kish_set_position(engine, lattice->nodes[i], position);
    }
}

void build_chains(const Gallery* gallery) {
    Lattice* lattice = open_lattice(gallery, 1);
    fill_with_boxes(lattice);
    for (uint32_t i = 0; i < lattice->count; i++) {
        if (i % DEPTH) kish_set_parent(gallery->engine, lattice->nodes[i], lattice->nodes[i - 1]);
    }
    kish_on_before_render(gallery->engine, gallery->scene, move_roots, lattice);
}
