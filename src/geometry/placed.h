// The triangles of a scene's meshes where they are in the world, for what is worked out from them.
#pragma once

#include "scene/geometry.h"

typedef struct PlacedMesh {
    const Geometry* geometry;
    Object* material;
    Affine world;
} PlacedMesh;

typedef struct PlacedMeshes {
    ARRAY(PlacedMesh) list; // the caller frees it, even after a failure
    uint64_t vertex_count, triangle_count;
} PlacedMeshes;

// Lists the meshes of triangles at and below the nodes, hidden or not, and each of their thin instances. It leaves out
// backdrops, and fails if there is no triangle or more than `max_triangles`.
kish_result kish_place_meshes(kish_engine* engine, const kish_node* nodes, uint32_t count, uint32_t max_triangles,
                              PlacedMeshes* meshes);

// Writes its indices plus `first_vertex`, so that the cross product of each triangle's edges points out of its front.
// Gives their count.
uint32_t kish_wind_outward(kish_engine* engine, const PlacedMesh* mesh, uint32_t first_vertex, uint32_t* indices);
