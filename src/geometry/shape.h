// Writing a generated shape straight into its geometry.
#pragma once

#include "scene/geometry.h"

#include <kish/shapes.h>
#include <math.h>

enum { MAX_STEPS = 4096, MAX_SHAPE_VERTICES = 1 << 25 };

typedef struct Shape {
    Geometry* geometry;
    float* vertex;   // the next to write
    uint32_t* index; // likewise
    uint32_t vertex_count;
} Shape;

// It matches SHAPE_ATTRIBUTES, with the colour only where the geometry has it.
typedef struct ShapeVertex {
    kish_vec3 position, normal;
    float u, v;
    kish_color4 color;
} ShapeVertex;

static inline bool kish_is_length(float value) {
    return value > 0 && value < INFINITY;
}

static inline bool kish_is_part(float value) {
    return value > 0 && value <= 1;
}

static inline bool kish_is_steps(uint32_t count, uint32_t least) {
    return count >= least && count <= MAX_STEPS;
}

static inline float kish_ratio(uint32_t step, uint32_t steps) {
    return (float)step / (float)steps;
}

// Records what a shape needs, and gives the null node.
#define KISH_REFUSE_SHAPE(engine, ...) (KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, __VA_ARGS__), (kish_node){0})

kish_result kish_check_shape_size(kish_engine* engine, uint64_t vertex_count);
// False, with the error recorded, on failure. Nothing else may take from the geometry heap until it is written.
bool kish_begin_shape(kish_engine* engine, Shape* shape, uint64_t vertex_count, uint64_t triangle_count, bool colored);

// `v` counts from an image's bottom row, as in Babylon.js's formulas.
static inline ShapeVertex* kish_add_vertex(Shape* shape, kish_vec3 position, kish_vec3 normal, float u, float v) {
    ShapeVertex* vertex = (ShapeVertex*)shape->vertex;
    vertex->position = position;
    vertex->normal = normal;
    vertex->u = u;
    vertex->v = 1 - v;
    shape->vertex += shape->geometry->stride;
    shape->vertex_count++;
    return vertex;
}

static inline void kish_add_triangle(Shape* shape, uint32_t a, uint32_t b, uint32_t c) {
    *shape->index++ = a;
    *shape->index++ = b;
    *shape->index++ = c;
}

// Gives the vertex its face's colour and part of the image.
void kish_paint_vertex(ShapeVertex* vertex, const kish_faces* faces, uint32_t face);

// Each vertex's normal becomes the mean of its triangles'. The indices must be in range.
void kish_smooth_normals(kish_engine* engine, const Geometry* geometry);
