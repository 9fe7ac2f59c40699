// Constructive solid geometry, on Manifold. It is the module kish::csg, and no part of kish.h.
#pragma once

#include "mesh.h"

// A watertight solid in world space, whose faces keep their materials and attributes. It never changes.
typedef struct kish_csg {
    uint64_t id;
} kish_csg;

// Takes the triangles at and below `node`, where they are in the world, with no skin or morph. Together they must
// close around a volume, or it fails with KISH_ERROR_NOT_MANIFOLD.
KISH_API kish_csg kish_create_csg_from_mesh(kish_engine* engine, kish_node node);
// The solids and meshes that were made from it stay as they are.
KISH_API kish_result kish_release_csg(kish_engine* engine, kish_csg solid);

// Each gives a new solid, which may be empty. The work is done when a result is first read, for a whole chain at once.
KISH_API kish_csg kish_csg_union(kish_engine* engine, kish_csg a, kish_csg b);
KISH_API kish_csg kish_csg_subtract(kish_engine* engine, kish_csg a, kish_csg b);
KISH_API kish_csg kish_csg_intersect(kish_engine* engine, kish_csg a, kish_csg b);

// A new node, with a mesh below it for each material. That of an empty solid has none.
KISH_API kish_node kish_create_meshes_from_csg(kish_engine* engine, kish_csg solid);
// All its faces, with the attributes that they all have. An empty solid is refused.
KISH_API kish_geometry kish_create_geometry_from_csg(kish_engine* engine, kish_csg solid);

typedef struct kish_csg_measures {
    double volume, area;
    uint32_t triangle_count; // 0 if it is empty
} kish_csg_measures;

// Does any work that is still waiting.
KISH_API kish_result kish_measure_csg(kish_engine* engine, kish_csg solid, kish_csg_measures* measures);
