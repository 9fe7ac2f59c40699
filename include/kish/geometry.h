// Changing a geometry in place, and reading it back. All the meshes that share it follow, with their bounds.
#pragma once

#include "mesh.h"

// Replaces `data->vertex_count` vertices from `first_vertex` on, in those attributes whose arrays are not NULL. The
// geometry must have them. Nothing else in `data` is read.
KISH_API kish_result kish_update_vertices(kish_engine* engine, kish_geometry geometry, uint32_t first_vertex,
                                          const kish_geometry_data* data);
// Replaces all of it. Its size, attributes and topology may change, unless a mesh of it is skinned or morphed.
KISH_API kish_result kish_update_geometry(kish_engine* engine, kish_geometry geometry, const kish_geometry_data* data);
// Makes each vertex's normal the mean of its triangles'. The geometry must have normals.
KISH_API kish_result kish_compute_normals(kish_engine* engine, kish_geometry geometry);

// What a geometry holds.
typedef struct kish_geometry_info {
    uint32_t vertex_count, index_count;
    kish_topology topology;
    bool clockwise;
    bool has_normals, has_tangents, has_uvs, has_uvs2, has_colors;
} kish_geometry_info;

// Room for a geometry, laid out as in kish_geometry_data. Any array may be NULL.
typedef struct kish_geometry_arrays {
    uint32_t vertex_capacity;
    float *positions, *normals, *tangents, *uvs, *uvs2, *colors;
    uint32_t index_capacity;
    uint32_t* indices;
} kish_geometry_arrays;

// Its sizes, to make room for kish_read_geometry().
KISH_API kish_geometry_info kish_get_geometry_info(kish_engine* engine, kish_geometry geometry);
// Copies it from memory, with no wait for the GPU, and with no skin or morph. It must have what the arrays ask for.
KISH_API kish_result kish_read_geometry(kish_engine* engine, kish_geometry geometry,
                                        const kish_geometry_arrays* arrays);
