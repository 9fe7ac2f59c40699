// Boxes in a cubic lattice, which most of the benchmark's own scenes vary. bench/lattice.mjs says the same for peers.
#pragma once

#include "gallery.h"

#include <stdlib.h>

enum { LATTICE_MATERIALS = 100 };

typedef struct Lattice {
    kish_engine* engine;
    kish_scene scene;
    uint32_t count, side;
    kish_node* nodes;
    kish_material* materials; // one for each node, which from the hundredth on repeat unless a scene replaces them
    float step;               // for scenes that change something back and forth
    uint32_t next;
} Lattice;

static inline kish_pbr_def lattice_look(uint32_t i) {
    kish_pbr_def def = kish_default_pbr_def();
    def.base_color = (kish_color4){(float)(i % 5 + 1) / 5, (float)(i % 7) / 7, (float)(i % 11) / 11, 1};
    def.metallic = 0;
    def.roughness = 0.5F;
    return def;
}

static inline float lattice_size(const Lattice* lattice, uint32_t i) {
    return 0.5F + 0.5F * (float)i / (float)lattice->count;
}

static inline kish_vec3 lattice_place(const Lattice* lattice, uint32_t i) {
    uint32_t side = lattice->side, row = i / side % side, layer = i / side / side;
    return (kish_vec3){(float)(i % side) * 2 - (float)side, (float)row * 2 - (float)side,
                       (float)layer * 2 - (float)side};
}

// The camera, the light and the materials, for a scene to add its meshes to. It lasts as long as the program.
static inline Lattice* open_lattice(const Gallery* gallery, float alpha) {
    static Lattice lattice;
    kish_engine* engine = gallery->engine;
    uint32_t count = gallery->count ? gallery->count : LATTICE_MATERIALS;
    lattice = (Lattice){
        engine,        gallery->scene, count, 1, calloc(count, sizeof(kish_node)), calloc(count, sizeof(kish_material)),
        .step = 0.002F};
    if (!lattice.nodes || !lattice.materials) __builtin_trap(); // a browser has no abort()
    while (lattice.side * lattice.side * lattice.side < count) lattice.side++;

    kish_set_camera(engine, gallery->scene,
                    kish_create_arc_rotate_camera(engine, 1, 1.1F, (float)lattice.side * 5, (kish_vec3){0, 0, 0}));
    kish_add_to_scene(engine, gallery->scene, kish_create_hemispheric_light(engine, (kish_vec3){0, 1, 0}, 1));
    for (uint32_t i = 0; i < count; i++) {
        kish_pbr_def def = lattice_look(i);
        def.base_color.a = alpha;
        def.alpha_mode = alpha < 1 ? KISH_ALPHA_BLEND : KISH_ALPHA_OPAQUE;
        lattice.materials[i] =
            i < LATTICE_MATERIALS ? kish_create_pbr_material(engine, &def) : lattice.materials[i % LATTICE_MATERIALS];
    }
    return &lattice;
}

static inline void put_in_lattice(Lattice* lattice, uint32_t i, kish_node mesh) {
    lattice->nodes[i] = mesh;
    kish_set_position(lattice->engine, mesh, lattice_place(lattice, i));
    kish_add_to_scene(lattice->engine, lattice->scene, mesh);
}

// Each with a geometry of its own.
static inline void fill_with_boxes(Lattice* lattice) {
    for (uint32_t i = 0; i < lattice->count; i++)
        put_in_lattice(lattice, i, kish_create_box(lattice->engine, lattice_size(lattice, i), lattice->materials[i]));
}
