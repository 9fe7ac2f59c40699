#include "deformers.h"

#include "motion.h"

#include <numeric>

namespace kish {

enum { MAX_POINT_SAMPLES = 128, MAX_INFLUENCES = 64 };

void Deformers::add_root(const UsdSkelRoot& root) {
    cache_.Populate(root, UsdTraverseInstanceProxies());
}

const Deformers::Joints& Deformers::joints_of(const UsdSkelSkeletonQuery& skeleton) {
    auto [known, is_new] = joints_.try_emplace(skeleton.GetPrim().GetPath());
    Joints& joints = known->second;
    if (!is_new) return joints;

    vector<double> samples;
    if (skeleton.GetAnimQuery()) skeleton.GetAnimQuery().GetJointTransformTimeSamples(&samples);
    vector<double> times = key_times(document_, samples, false);
    const VtTokenArray names = skeleton.GetJointOrder();
    vector<Poses> poses(names.size());
    for (double time : times) {
        VtMatrix4dArray matrices;
        if (!skeleton.ComputeJointLocalTransforms(&matrices, time) || matrices.size() != names.size())
            fail(KISH_ERROR_MALFORMED, skeleton.GetPrim(), "restTransforms does not match its joints");
        for (size_t i = 0; i < names.size(); i++) poses[i].add(matrices[i]);
    }
    for (size_t i = 0; i < names.size(); i++) {
        int parent = skeleton.GetTopology().GetParent(i);
        int node = document_.add_node(parent < 0 ? -1 : joints.nodes[parent], TfGetBaseName(names[i]));
        joints.nodes.push_back(node);
        if (parent < 0) joints.roots.push_back(node);
        pose_node(document_, node, poses[i], times);
    }
    return joints;
}

void Deformers::add_skeleton(const UsdSkelSkeleton& skeleton, int node) {
    UsdSkelSkeletonQuery query = cache_.GetSkelQuery(skeleton);
    if (!query) return;
    for (int root : joints_of(query).roots) document_.nodes[node].children.push_back(root);
}

void Deformers::read_skin(const Surface& surface, const UsdSkelSkeletonQuery& skeleton, Deformation& deformation) {
    UsdSkelSkinningQuery skinning = cache_.GetSkinningQuery(surface.prim);
    if (!skinning.HasJointInfluences()) return;
    VtMatrix4dArray binds;
    if (!skeleton || !skeleton.GetJointWorldBindTransforms(&binds))
        fail(KISH_ERROR_MALFORMED, surface.prim, "its skeleton's joints and bindTransforms do not agree");
    VtIntArray& indices = deformation.joints;
    VtFloatArray& weights = deformation.joint_weights;
    if (!skinning.ComputeVaryingJointInfluences(surface.points.size(), &indices, &weights, document_.start))
        fail(KISH_ERROR_MALFORMED, surface.prim, "its jointIndices and jointWeights do not match its points");

    int given = skinning.GetNumInfluencesPerComponent(),
        kept = deformation.influences = std::min((given + 3) / 4 * 4, +MAX_INFLUENCES);
    UsdSkelSortInfluences(&indices, &weights, given);
    UsdSkelResizeInfluences(&indices, given, kept);
    UsdSkelResizeInfluences(&weights, given, kept);
    UsdSkelNormalizeWeights(&weights, kept);

    // The mesh may list the joints in an order of its own.
    const vector<int>& nodes = joints_of(skeleton).nodes;
    VtIntArray numbers(nodes.size()), order;
    std::iota(numbers.begin(), numbers.end(), 0);
    const int absent = -1;
    if (!skinning.GetJointMapper() || !skinning.GetJointMapper()->Remap(numbers, &order, 1, &absent)) order = numbers;
    for (size_t i = 0; i < indices.size(); i++) {
        int index = indices[i];
        indices[i] = weights[i] == 0 ? 0 : (size_t)index < order.size() ? order[index] : absent;
        if (indices[i] == absent) fail(KISH_ERROR_MALFORMED, surface.prim, "it names a joint that its skeleton lacks");
    }
    GfMatrix4d geometry_bind = skinning.GetGeomBindTransform(document_.start);
    vector<GfMatrix4f> inverses;
    for (const GfMatrix4d& bind : binds) inverses.emplace_back(geometry_bind * bind.GetInverse());
    int accessor = document_.add_accessor((const float*)inverses.data(), inverses.size(), 16);
    deformation.skin = document_.add("skins", Json().set("joints", nodes).set("inverseBindMatrices", accessor));
}

// Each in-between shape is a target of its own.
void Deformers::read_blend_shapes(const Surface& surface, const UsdSkelAnimQuery& animation, Deformation& deformation) {
    UsdSkelSkinningQuery skinning = cache_.GetSkinningQuery(surface.prim);
    if (!skinning.HasBlendShapes()) return;
    UsdSkelBlendShapeQuery query{UsdSkelBindingAPI(surface.prim)};
    vector<VtIntArray> picks = query.ComputeBlendShapePointIndices();
    vector<VtVec3fArray> offsets = query.ComputeSubShapePointOffsets(), bends = query.ComputeSubShapeNormalOffsets();
    vector<size_t> kept;
    for (size_t i = 0; i < offsets.size(); i++) {
        if (offsets[i].empty()) continue;
        size_t shape = query.GetBlendShapeIndex(i);
        UsdPrim prim = query.GetBlendShape(shape).GetPrim();
        auto by_point = [&](const VtVec3fArray& sparse) {
            VtVec3fArray all(surface.points.size(), GfVec3f(0));
            if (!UsdSkelApplyBlendShape(1, sparse, picks[shape], all))
                fail(KISH_ERROR_MALFORMED, prim, "its offsets do not match the mesh's points");
            return all;
        };
        MorphTarget target = {prim.GetName(), by_point(offsets[i]), {}};
        VtVec3fArray points = surface.points;
        for (size_t k = 0; k < points.size(); k++) points[k] += target.offsets[k];
        target.normals = read_normals(surface, points, document_.start);
        if (!bends[i].empty() && !surface.normals.values.empty()) {
            const VtVec3fArray bend = by_point(bends[i]);
            target.normals = {{}, &Corner::index};
            for (uint32_t face = 0, index = 0; face < surface.counts.size(); face++) {
                for (int k = 0; k < surface.counts[face]; k++, index++) {
                    uint32_t point = surface.indices[index];
                    GfVec4f normal = surface.normals.at({point, face, index}).GetNormalized();
                    target.normals.values.push_back(normal +
                                                    GfVec4f(bend[point][0], bend[point][1], bend[point][2], 0));
                }
            }
        }
        deformation.targets.push_back(std::move(target));
        kept.push_back(i);
    }

    vector<double> samples;
    if (animation) animation.GetBlendShapeWeightTimeSamples(&samples);
    deformation.times = key_times(document_, samples, kept.size() > query.GetNumBlendShapes());
    VtTokenArray names;
    skinning.GetBlendShapeOrder(&names);
    UsdSkelAnimMapper mapper(animation ? animation.GetBlendShapeOrder() : VtTokenArray(), names);
    for (double time : deformation.times) {
        VtFloatArray played, own(names.size(), 0), flat;
        if (animation && animation.ComputeBlendShapeWeights(&played, time)) mapper.Remap(played, &own);
        if (!query.ComputeFlattenedSubShapeWeights(own, &flat))
            fail(KISH_ERROR_MALFORMED, surface.prim, "its blendShapes and blendShapeTargets do not agree");
        for (size_t i : kept) deformation.weights.push_back(flat[i]);
    }
}

// Each sample after the first is a target, whose weight is 1 at its own time.
void Deformers::read_point_samples(const Surface& surface, Deformation& deformation) {
    UsdAttribute attribute = UsdGeomMesh(surface.prim).GetPointsAttr();
    vector<double> samples;
    attribute.GetTimeSamples(&samples);
    vector<double> times = key_times(document_, samples, false);
    size_t count = std::min<size_t>(times.size() - 1, MAX_POINT_SAMPLES);
    deformation.times = {times[0]};
    for (size_t i = 1; i <= count; i++) {
        double time = times[i * (times.size() - 1) / count];
        VtVec3fArray points = value_of<VtVec3fArray>(attribute, time);
        if (points.size() != surface.points.size())
            fail(KISH_ERROR_UNSUPPORTED, attribute, "the number of points changes over time");
        Primvar normals = read_normals(surface, points, time);
        for (size_t k = 0; k < points.size(); k++) points[k] -= surface.points[k];
        deformation.targets.push_back({TfStringify(time), points, normals});
        deformation.times.push_back(time);
    }
    deformation.weights.assign((count + 1) * count, 0);
    for (size_t i = 0; i < count; i++) deformation.weights[(i + 1) * count + i] = 1;
}

bool Deformers::moves(const UsdPrim& prim) const {
    UsdGeomMesh mesh(prim);
    return cache_.GetSkinningQuery(prim).GetPrim() || (mesh && mesh.GetPointsAttr().ValueMightBeTimeVarying());
}

Deformation Deformers::read(const Surface& surface) {
    Deformation deformation;
    bool is_mesh = surface.prim.IsA<UsdGeomMesh>();
    if (cache_.GetSkinningQuery(surface.prim).GetPrim()) {
        UsdSkelSkeleton bound = UsdSkelBindingAPI(surface.prim).GetInheritedSkeleton();
        UsdSkelSkeletonQuery skeleton = bound ? cache_.GetSkelQuery(bound) : UsdSkelSkeletonQuery();
        if (bound) read_skin(surface, skeleton, deformation);
        if (is_mesh) read_blend_shapes(surface, skeleton ? skeleton.GetAnimQuery() : UsdSkelAnimQuery(), deformation);
    }
    if (is_mesh && deformation.targets.empty()) read_point_samples(surface, deformation);
    return deformation;
}

} // namespace kish
