// Meshes: nodes that draw a geometry with a material. Those that share both are instanced by themselves.
#pragma once

#include "error.h"
#include "math.h"

// Each 3, 2 or 1 indices make one. Lines and points are one pixel wide.
typedef enum kish_topology { KISH_TOPOLOGY_TRIANGLES, KISH_TOPOLOGY_LINES, KISH_TOPOLOGY_POINTS } kish_topology;

// Zero is the default of each field. The arrays hold `vertex_count` elements, and all but `positions` may be NULL.
typedef struct kish_geometry_data {
    uint32_t vertex_count;
    const float* positions; // x, y, z
    const float* normals;   // x, y, z; without them, faces are flat
    const float* tangents;  // x, y, z and the bitangent's sign
    const float* uvs;       // u, v, with (0, 0) at an image's top left
    const float* uvs2;      // u, v
    const float* colors;    // linear r, g, b, a
    uint32_t index_count;
    const uint32_t* indices; // NULL takes the vertices in order
    kish_topology topology;
    bool clockwise; // the winding of a triangle seen from its front
} kish_geometry_data;

// It copies the arrays. geometry.h changes it later.
KISH_API kish_geometry kish_create_geometry(kish_engine* engine, const kish_geometry_data* data);
// Around its vertices as they were given, with no skin or morph.
KISH_API kish_bounds kish_get_geometry_bounds(kish_engine* engine, kish_geometry geometry);
// Each lasts while a mesh uses it.
KISH_API kish_result kish_release_geometry(kish_engine* engine, kish_geometry geometry);
KISH_API kish_result kish_release_material(kish_engine* engine, kish_material material);

// It is drawn once it is added to a scene.
KISH_API kish_node kish_create_mesh(kish_engine* engine, kish_geometry geometry, kish_material material);

// Another geometry ends the mesh's skin and morph targets.
KISH_API kish_result kish_set_geometry(kish_engine* engine, kish_node mesh, kish_geometry geometry);
// It shows from the next frame.
KISH_API kish_result kish_set_material(kish_engine* engine, kish_node mesh, kish_material material);
// Borrowed from the mesh. Null, with no error, for a node that is no mesh.
KISH_API kish_geometry kish_get_geometry(kish_engine* engine, kish_node mesh);
KISH_API kish_material kish_get_material(kish_engine* engine, kish_node mesh);

// Fades the meshes at and below `node`, whatever their materials: from 1, the default, to 0, where they are not drawn.
// Between those they are blended, far to near. It is Babylon.js's `visibility`.
KISH_API kish_result kish_set_mesh_opacity(kish_engine* engine, kish_node node, float opacity);
KISH_API float kish_get_mesh_opacity(kish_engine* engine, kish_node mesh);
