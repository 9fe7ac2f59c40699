// A gprim's polygons, as USD has them.
#pragma once

#include "document.h"

namespace kish {

// Where a face meets a point.
struct Corner {
    uint32_t point, face, index;
};

// A primvar, widened to four floats.
struct Primvar {
    vector<GfVec4f> values;             // none if the prim lacks it
    uint32_t Corner::* place = nullptr; // null if it is constant
    const GfVec4f& at(const Corner& corner) const {
        return values[place ? corner.*place : 0];
    }
};

struct Surface {
    UsdPrim prim;
    VtVec3fArray points;
    VtIntArray counts, indices;
    Primvar normals; // none for flat faces
    bool left_handed = false, smoothed = false;
};

// A mesh or a built-in shape. Any other prim gives no faces.
Surface read_surface(const UsdPrim& prim, double time);
Primvar read_primvar(const Surface& surface, const TfToken& name, double time);
// Those that the mesh has at that time, or else those of a smooth surface through `points`, if it is one.
Primvar read_normals(const Surface& surface, const VtVec3fArray& points, double time);
// Adds the numbers of the corners of a face's triangles, which run anticlockwise.
void triangulate(const Surface& surface, uint32_t first_corner, uint32_t count, vector<uint32_t>& corners);

// shapes.cpp
void build_shape(Surface& surface, double time);

} // namespace kish
