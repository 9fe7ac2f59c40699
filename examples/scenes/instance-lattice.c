// A lattice of thin instances that all move each frame, by writing their matrices in place.
#include "props.h"

enum { DEFAULT_COUNT = 8000 };

static struct {
    kish_node box;
    uint32_t count;
    float step;
} lattice;

static void bob(kish_engine* engine, float delta_seconds, void* user) {
    (void)delta_seconds, (void)user;
    float step = lattice.step = -lattice.step;
    kish_mat3x4* matrices = kish_edit_thin_instance_matrices(engine, lattice.box, 0, lattice.count);
    for (uint32_t i = 0; matrices && i < lattice.count; i++) matrices[i].rows[1][3] += step;
}

void build_instance_lattice(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    lattice.count = gallery->count ? gallery->count : DEFAULT_COUNT;
    lattice.step = 0.01F;
    uint32_t side = 1;
    while (side * side * side < lattice.count) side++;
    add_orbit_camera(gallery, 1, 1.1F, (float)side * 5);
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));

    lattice.box = kish_create_box(engine, 1, create_finish(gallery, (kish_color3){0.8F, 0.4F, 0.2F}, 0, 0.5F));
    kish_add_to_scene(engine, gallery->scene, lattice.box);
    kish_set_thin_instance_count(engine, lattice.box, lattice.count);
    kish_mat3x4* matrices = kish_edit_thin_instance_matrices(engine, lattice.box, 0, lattice.count);
    for (uint32_t i = 0; matrices && i < lattice.count; i++) {
        uint32_t cell[] = {i % side, i / side % side, i / side / side};
        for (int axis = 0; axis < 3; axis++) matrices[i].rows[axis][3] = (float)cell[axis] * 2 - (float)side;
    }
    kish_on_before_render(engine, gallery->scene, bob, NULL);
}
