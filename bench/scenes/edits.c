// Boxes with a material each, whose colour and roughness change in every frame.
#include "lattice.h"

static void edit_all(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds;
    Lattice* lattice = user;
    lattice->step = -lattice->step;
    for (uint32_t i = 0; i < lattice->count; i++) {
        kish_pbr_def def = kish_get_pbr_material(engine, lattice->materials[i]);
        def.base_color.r += lattice->step;
        def.roughness += lattice->step;
        kish_set_pbr_material(engine, lattice->materials[i], &def);
    }
}

void build_edits(const Gallery* gallery) {
    Lattice* lattice = open_lattice(gallery, 1);
    for (uint32_t i = LATTICE_MATERIALS; i < lattice->count; i++) {
        kish_pbr_def def = lattice_look(i % LATTICE_MATERIALS);
        lattice->materials[i] = kish_create_pbr_material(gallery->engine, &def);
    }
    fill_with_boxes(lattice);
    kish_on_before_render(gallery->engine, gallery->scene, edit_all, lattice);
}
