// Skeletons, skins, blend shapes and points that move.
#pragma once

#include "surface.h"

namespace kish {

struct MorphTarget {
    string name;
    VtVec3fArray offsets; // by point
    Primvar normals;      // as they are with those offsets; none if they stay
};

// How one mesh is deformed.
struct Deformation {
    int skin = -1, influences = 0; // for each point: a multiple of 4
    VtIntArray joints;
    VtFloatArray joint_weights;
    vector<MorphTarget> targets;
    vector<double> times;
    vector<float> weights; // of all targets, at each time
};

class Deformers {
  public:
    explicit Deformers(Document& document) : document_(document) {
    }
    // Before the prims below it.
    void add_root(const UsdSkelRoot& root);
    void add_skeleton(const UsdSkelSkeleton& skeleton, int node);
    bool moves(const UsdPrim& prim) const;
    Deformation read(const Surface& surface);

  private:
    struct Joints {
        vector<int> nodes, roots;
    };
    const Joints& joints_of(const UsdSkelSkeletonQuery& skeleton);
    void read_skin(const Surface& surface, const UsdSkelSkeletonQuery& skeleton, Deformation& deformation);
    void read_blend_shapes(const Surface& surface, const UsdSkelAnimQuery& animation, Deformation& deformation);
    void read_point_samples(const Surface& surface, Deformation& deformation);

    Document& document_;
    UsdSkelCache cache_;
    std::map<SdfPath, Joints> joints_;
};

} // namespace kish
