// Meshes with Babylon.js's vertices. Each has a geometry of its own: clone the mesh to share it.
// Counts such as `tessellation` go up to 4096, and a shape may have up to 2^25 vertices.
#pragma once

#include "mesh.h"

// The part of an image that a face shows. All of it is {0, 0, 1, 1}.
typedef struct kish_uv_rect {
    float left, top, right, bottom;
} kish_uv_rect;

// An element for each face, in the order that the shape gives.
typedef struct kish_faces {
    const kish_uv_rect* uvs;   // NULL shows the whole image on each
    const kish_color4* colors; // NULL gives the geometry no colours
} kish_faces;

typedef enum kish_caps { KISH_CAPS_NONE, KISH_CAPS_START, KISH_CAPS_END, KISH_CAPS_BOTH } kish_caps;

// A cube.
KISH_API kish_node kish_create_box(kish_engine* engine, float size, kish_material material);
// `faces` may be NULL. They are +Z, -Z, +X, -X, +Y and -Y.
KISH_API kish_node kish_create_cuboid(kish_engine* engine, kish_vec3 size, const kish_faces* faces,
                                      kish_material material);

typedef struct kish_sphere_def {
    kish_cookie cookie;
    float diameter;      // default 1
    uint32_t segments;   // default 32
    kish_vec3 diameters; // along each axis; 0, the default, takes `diameter`
    float arc;           // the part of a turn about Y, up to 1; default 1
    float slice;         // the part of the way from the top to the bottom, up to 1; default 1
} kish_sphere_def;

KISH_API kish_sphere_def kish_default_sphere_def(void);
KISH_API kish_node kish_create_sphere(kish_engine* engine, const kish_sphere_def* def, kish_material material);

// It lies flat, about Y.
typedef struct kish_torus_def {
    kish_cookie cookie;
    float diameter;        // of the circle through the middle of its tube; default 1
    float thickness;       // default 0.5
    uint32_t tessellation; // default 16
} kish_torus_def;

KISH_API kish_torus_def kish_default_torus_def(void);
KISH_API kish_node kish_create_torus(kish_engine* engine, const kish_torus_def* def, kish_material material);

// It stands on Y, and starts at its bottom. A diameter of 0 makes a cone.
typedef struct kish_cylinder_def {
    kish_cookie cookie;
    float height;          // default 2
    float diameter_top;    // default 1
    float diameter_bottom; // default 1
    uint32_t tessellation; // around; default 24
    uint32_t subdivisions; // along its height; default 1
    float arc;             // the part of a turn, up to 1; default 1
    kish_caps caps;        // default both
    kish_faces faces;      // the bottom, the side and the top
} kish_cylinder_def;

KISH_API kish_cylinder_def kish_default_cylinder_def(void);
KISH_API kish_node kish_create_cylinder(kish_engine* engine, const kish_cylinder_def* def, kish_material material);

// Along X and Y, and facing -Z.
KISH_API kish_node kish_create_plane(kish_engine* engine, float width, float height, kish_material material);

// It faces -Z.
typedef struct kish_disc_def {
    kish_cookie cookie;
    float radius;          // default 0.5
    uint32_t tessellation; // default 64
    float arc;             // the part of a turn, up to 1; default 1
} kish_disc_def;

KISH_API kish_disc_def kish_default_disc_def(void);
KISH_API kish_node kish_create_disc(kish_engine* engine, const kish_disc_def* def, kish_material material);

// It faces up, with an image's top toward +Z.
typedef struct kish_ground_def {
    kish_cookie cookie;
    float width, depth;                      // along X and Z; default 1
    uint32_t subdivisions_x, subdivisions_z; // default 1
} kish_ground_def;

KISH_API kish_ground_def kish_default_ground_def(void);
KISH_API kish_node kish_create_ground(kish_engine* engine, const kish_ground_def* def, kish_material material);
