// Manifold's calls, for C. Each engine has one instance of it, which its solids share.
#pragma once

#include "base/listener.h"

typedef struct Binding Binding;

// The arrays of Manifold's MeshGL that are used. A run is a range of triangles from one source.
typedef enum Field {
    FIELD_VERTICES,    // floats, `stride` for each
    FIELD_INDICES,     // counter-clockwise, so that the cross product of a triangle's edges points outward
    FIELD_MERGED,      // the vertices that lie where another does
    FIELD_MERGED_INTO, // and that other
    FIELD_RUN_STARTS,  // among the indices, and then their end
    FIELD_RUN_SOURCES,
    FIELD_RUN_FLAGS, // bytes
    FIELD_COUNT,
} Field;

enum { RUN_TURNED_OVER = 1 };

typedef struct SolidMesh {
    uint32_t stride;
    Array fields[FIELD_COUNT];
} SolidMesh;

typedef enum Operation { OPERATION_UNION, OPERATION_SUBTRACT, OPERATION_INTERSECT } Operation;

// Borrowed; it is an object. NULL on failure.
Binding* kish_get_binding(kish_engine* engine);

// A shape is a Manifold's address in that instance. KISH_ERROR_NOT_MANIFOLD is returned but not recorded.
kish_result kish_import_shape(Binding* binding, const SolidMesh* mesh, uint32_t* shape);
kish_result kish_combine_shapes(Binding* binding, Operation operation, uint32_t a, uint32_t b, uint32_t* shape);
// Into a zeroed mesh, which is to be freed even on failure.
kish_result kish_export_shape(Binding* binding, uint32_t shape, SolidMesh* mesh);
void kish_delete_shape(Binding* binding, uint32_t shape);

// Fails if the instance has trapped, and so lost its shapes.
kish_result kish_check_binding(const Binding* binding);

void kish_free_solid_mesh(kish_engine* engine, SolidMesh* mesh);
