// Geometry: indices and interleaved vertices, in one block of the engine's geometry heap.
#pragma once

#include "scene/engine.h"
#include "shader/attribute.h"

#include <kish/mesh.h>

typedef struct Geometry {
    Object object;
    Block block;
    AttributeSet attributes;
    uint32_t stride; // in floats
    uint32_t vertex_count, index_count;
    uint32_t first_vertex, first_index; // within the heap, as a draw takes them
    kish_topology topology;
    bool clockwise;
    Box box;
    Object* bvh;         // over its triangles, once rays need it
    uint32_t version;    // rises when its vertices or indices are updated
    uint32_t first_mesh; // the head of the list of nodes that have it, or 0
} Geometry;

// What generated shapes have: x, y, z, the normal, then u and v.
enum { SHAPE_ATTRIBUTES = 1 << ATTRIBUTE_POSITION | 1 << ATTRIBUTE_NORMAL | 1 << ATTRIBUTE_UV0 };

extern const ObjectType kish_geometry_type;

// To make one in place: begin it, fill in its indices and each attribute, and seal it. NULL on failure.
Geometry* kish_begin_geometry(kish_engine* engine, AttributeSet attributes, uint32_t vertex_count,
                              uint32_t index_count);
// The same, for one that is filled over several frames. The caller touches each part of the heap as it writes it.
Geometry* kish_place_geometry(kish_engine* engine, AttributeSet attributes, uint32_t vertex_count,
                              uint32_t index_count);
// Finds the box. Gives what is wrong with the indices or positions, for the caller's error; NULL if nothing is.
const char* kish_seal_geometry(kish_engine* engine, Geometry* geometry);
// The same, with a flaw recorded as a wrong argument. It takes NULL.
bool kish_accept_geometry(kish_engine* engine, Geometry* geometry);

// The box around 1 or more points, `stride` floats apart. False if any is NaN or infinite.
bool kish_measure_points(const float* position, size_t stride, uint32_t count, Box* box);

// Both move when the heap grows.
float* kish_attribute_of(kish_engine* engine, const Geometry* geometry, Attribute attribute);
uint32_t* kish_indices_of(kish_engine* engine, const Geometry* geometry);

// The only way to change a node's geometry. It takes NULL.
void kish_link_geometry(kish_engine* engine, uint32_t node, Geometry* geometry);

// 0, with the error recorded, if the handle names no mesh.
uint32_t kish_resolve_mesh(kish_engine* engine, kish_node handle);

// Seals it, and hands the claim on it to a new mesh. It takes NULL.
kish_node kish_wrap_in_mesh(kish_engine* engine, Geometry* geometry, kish_material material);
