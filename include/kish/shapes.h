// Meshes with Babylon.js's vertices. Each has a geometry of its own: clone the mesh to share it.
// Counts such as `tessellation` go up to 4096, and a shape may have up to 2^25 vertices.
#pragma once

#include "geometry.h"
#include "load.h"

// The part of an image that a face shows. All of it is {0, 0, 1, 1}.
typedef struct kish_uv_rect {
    float left, top, right, bottom;
} kish_uv_rect;

// An element for each face, in the order that the shape gives.
typedef struct kish_faces {
    const kish_uv_rect* uvs;   // NULL shows the whole image on each
    const kish_color4* colors; // NULL gives the geometry no colours
} kish_faces;

// Which ends of a cylinder, a tube or an extrusion are closed.
typedef enum kish_caps { KISH_CAPS_NONE, KISH_CAPS_START, KISH_CAPS_END, KISH_CAPS_BOTH } kish_caps;

// A cube.
KISH_API kish_node kish_create_box(kish_engine* engine, float size, kish_material material);
// `faces` may be NULL. They are +Z, -Z, +X, -X, +Y and -Y.
KISH_API kish_node kish_create_cuboid(kish_engine* engine, kish_vec3 size, const kish_faces* faces,
                                      kish_material material);

// A sphere or an ellipsoid about the origin, or a part of one.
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

// A ground whose vertices rise with the brightness of an image.
typedef struct kish_height_map_def {
    kish_cookie cookie;
    float width, depth;           // along X and Z; default 10
    uint32_t subdivisions;        // each way; default 1
    float min_height, max_height; // of black and white; default 0 and 1
    kish_color3 color_filter;     // each channel's share of the brightness; default (0.3, 0.59, 0.11)
    float alpha_filter;           // it has a hole where alpha is below this; default 0
} kish_height_map_def;

KISH_API kish_height_map_def kish_default_height_map_def(void);
// `rgba` has 8 bits a channel, top row first.
KISH_API kish_node kish_create_ground_from_height_map(kish_engine* engine, const kish_height_map_def* def,
                                                      uint32_t width, uint32_t height, const void* rgba,
                                                      kish_material material);
// From a PNG, JPEG or WebP file. The mesh becomes the child of kish_get_asset_root().
KISH_API kish_asset kish_start_loading_height_map(kish_engine* engine, const char* path, const kish_height_map_def* def,
                                                  kish_material material, const kish_load_options* options);
KISH_API kish_asset kish_load_height_map(kish_engine* engine, const char* path, const kish_height_map_def* def,
                                         kish_material material, const kish_load_options* options);

// It stands on Y.
typedef struct kish_capsule_def {
    kish_cookie cookie;
    float height;                    // with its ends; default 1
    float radius_top, radius_bottom; // default 0.25
    uint32_t tessellation;           // around; default 16
    uint32_t subdivisions;           // between its ends; default 2
    uint32_t cap_subdivisions;       // of each end; default 6
} kish_capsule_def;

KISH_API kish_capsule_def kish_default_capsule_def(void);
KISH_API kish_node kish_create_capsule(kish_engine* engine, const kish_capsule_def* def, kish_material material);

// It winds `p` times about Z, and `q` times about its ring.
typedef struct kish_torus_knot_def {
    kish_cookie cookie;
    float radius;              // default 2
    float tube;                // the tube's radius; default 0.5
    uint32_t radial_segments;  // along the tube; default 32
    uint32_t tubular_segments; // around it; default 32
    uint32_t p, q;             // default 2 and 3
} kish_torus_knot_def;

KISH_API kish_torus_knot_def kish_default_torus_knot_def(void);
KISH_API kish_node kish_create_torus_knot(kish_engine* engine, const kish_torus_knot_def* def, kish_material material);

// Babylon.js's, in its order.
typedef enum kish_polyhedron_type {
    KISH_TETRAHEDRON,
    KISH_OCTAHEDRON,
    KISH_DODECAHEDRON,
    KISH_ICOSAHEDRON,
    KISH_RHOMBICUBOCTAHEDRON,
    KISH_TRIANGULAR_PRISM,
    KISH_PENTAGONAL_PRISM,
    KISH_HEXAGONAL_PRISM,
    KISH_SQUARE_PYRAMID,
    KISH_PENTAGONAL_PYRAMID,
    KISH_TRIANGULAR_DIPYRAMID,
    KISH_PENTAGONAL_DIPYRAMID,
    KISH_ELONGATED_SQUARE_DIPYRAMID,
    KISH_ELONGATED_PENTAGONAL_DIPYRAMID,
    KISH_ELONGATED_PENTAGONAL_CUPOLA,
} kish_polyhedron_type;

// A polyhedron of your own.
typedef struct kish_solid {
    const kish_vec3* corners;
    uint32_t corner_count;
    const uint32_t* faces; // for each: its number of corners, and then their indices, clockwise as seen from outside
    uint32_t face_count;
} kish_solid;

// A solid with flat faces.
typedef struct kish_polyhedron_def {
    kish_cookie cookie;
    kish_polyhedron_type type; // default the tetrahedron
    const kish_solid* custom;  // if not NULL, it replaces the type; its faces must be convex
    kish_vec3 size;            // a factor along each axis; default 1
    bool smooth;               // faces share their corners, which then take no UVs or colours; default false
    kish_faces faces;
} kish_polyhedron_def;

KISH_API kish_polyhedron_def kish_default_polyhedron_def(void);
KISH_API kish_node kish_create_polyhedron(kish_engine* engine, const kish_polyhedron_def* def, kish_material material);

// A surface across paths of equal length. Zero is the default of each field.
typedef struct kish_ribbon_data {
    const kish_vec3* points; // one path after another
    uint32_t path_count;
    uint32_t point_count; // in each
    uint32_t offset;      // a lone path is joined to itself this many points on; 0 means half of it
    bool close_paths;     // joins the end of each path to its start
    bool close_array;     // joins the last path to the first
    bool invert_uv;       // u runs across the paths, not along them
} kish_ribbon_data;

// It copies the points.
KISH_API kish_node kish_create_ribbon(kish_engine* engine, const kish_ribbon_data* data, kish_material material);

// A circle that is swept along a path.
typedef struct kish_tube_def {
    kish_cookie cookie;
    const kish_vec3* path;
    uint32_t point_count;
    float radius;          // default 1
    const float* radii;    // if not NULL, one for each point instead
    uint32_t tessellation; // default 64
    float arc;             // the part of a turn, up to 1; default 1
    kish_caps caps;        // default none
    bool invert_uv;        // default false
} kish_tube_def;

KISH_API kish_tube_def kish_default_tube_def(void);
KISH_API kish_node kish_create_tube(kish_engine* engine, const kish_tube_def* def, kish_material material);

// An outline that is swept along a path. Its X and Y lie across the path, and its Z along it.
typedef struct kish_extrusion_def {
    kish_cookie cookie;
    const kish_vec3* outline;
    uint32_t outline_count;
    const kish_vec3* path;
    uint32_t point_count;
    float scale;            // default 1
    float rotation;         // about the path, from each point to the next; default 0
    const float* scales;    // if not NULL, one for each point instead
    const float* rotations; // likewise
    kish_vec3 first_normal; // where X starts out pointing; by default zero, for a direction that suits the path
    kish_caps caps;         // default none
    bool close_outline;     // default false
    bool close_path;        // default false
    bool invert_uv;         // default false
} kish_extrusion_def;

KISH_API kish_extrusion_def kish_default_extrusion_def(void);
KISH_API kish_node kish_create_extrusion(kish_engine* engine, const kish_extrusion_def* def, kish_material material);

// Lines one pixel wide, each through its points. Zero is the default of each field.
typedef struct kish_lines_data {
    const kish_vec3* points; // one line after another; kish_update_vertices() moves them later
    uint32_t point_count;
    const uint32_t* lengths; // how many points each line has; NULL for a single line
    uint32_t line_count;
    const kish_color4* colors; // NULL, or one for each point
} kish_lines_data;

// It copies the arrays. kish_create_line_material() suits it.
KISH_API kish_node kish_create_lines(kish_engine* engine, const kish_lines_data* data, kish_material material);

// One line through its points, in dashes.
typedef struct kish_dashed_lines_def {
    kish_cookie cookie;
    const kish_vec3* points;
    uint32_t point_count;
    uint32_t dash_count;       // over its whole length, at most; default 200
    float dash_size, gap_size; // only their ratio counts; default 3 and 1
} kish_dashed_lines_def;

KISH_API kish_dashed_lines_def kish_default_dashed_lines_def(void);
KISH_API kish_node kish_create_dashed_lines(kish_engine* engine, const kish_dashed_lines_def* def,
                                            kish_material material);
// An unlit Standard material that shows this sRGB colour, times the geometry's colours.
KISH_API kish_material kish_create_line_material(kish_engine* engine, kish_color4 color);

// The faces that a geometry has: as it was made, turned inside out, or both.
typedef enum kish_sides { KISH_SIDES_FRONT, KISH_SIDES_BACK, KISH_SIDES_BOTH } kish_sides;

// Gives a mesh of triangles a new geometry: turned inside out, or with a second set of faces that is.
// It refuses a skinned or morphed one.
KISH_API kish_result kish_set_sides(kish_engine* engine, kish_node mesh, kish_sides sides);
