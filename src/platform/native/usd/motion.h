// Nodes' transforms and visibility, still or over time.
#pragma once

#include "document.h"

namespace kish {

// Transforms in parts, as glTF keeps them.
struct Poses {
    vector<GfVec3f> translations, scales;
    vector<GfVec4f> rotations;
    void add(const GfMatrix4d& matrix); // it loses any shear
};

// The stage's start, and the samples from there to its end. With `dense`, also each whole time code between them,
// because USD blends angles where glTF blends quaternions.
vector<double> key_times(const Document& document, const vector<double>& samples, bool dense);
void pose_node(Document& document, int node, const Poses& poses, const vector<double>& times);
// Gives the node that content goes on, which is a child if the prim is sheared.
int place_node(Document& document, int node, const UsdGeomXformable& prim);
// False if it is never visible.
bool show_node(Document& document, int node, const UsdGeomImageable& prim);

} // namespace kish
