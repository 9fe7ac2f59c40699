// Spheres all around the camera, each with a geometry of its own, of which about a tenth are in view.
#include "lattice.h"

void build_offscreen(const Gallery* gallery) {
    kish_engine* engine = gallery->engine;
    Lattice* lattice = open_lattice(gallery, 1);
    // Between two rows of spheres, whether the side is odd or even.
    float middle = (float)(lattice->side % 2) - 1;
    kish_set_camera(engine, gallery->scene,
                    kish_create_arc_rotate_camera(engine, 1, 1.1F, 0.1F, (kish_vec3){middle, middle, middle}));
    kish_sphere_def sphere = kish_default_sphere_def();
    sphere.segments = 12;
    for (uint32_t i = 0; i < lattice->count; i++) {
        sphere.diameter = lattice_size(lattice, i);
        put_in_lattice(lattice, i, kish_create_sphere(engine, &sphere, lattice->materials[i]));
    }
}
