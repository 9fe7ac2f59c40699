#include "stage.h"

#include "meshes.h"
#include "motion.h"

namespace kish {

namespace {

enum { MAX_INSTANCES = 10000000, MAX_NESTING = 16 };

bool is_for_rendering(const UsdGeomImageable& prim) {
    TfToken purpose = value_of<TfToken>(prim.GetPurposeAttr(), UsdTimeCode::Default());
    return purpose != UsdGeomTokens->guide && purpose != UsdGeomTokens->proxy;
}

void add_camera(Document& document, int parent, const UsdGeomCamera& prim, double meters) {
    GfCamera camera = prim.GetCamera(document.start);
    bool flat = camera.GetProjection() == GfCamera::Orthographic;
    GfRange1f range = camera.GetClippingRange();
    if (!(range.GetMin() < range.GetMax() && camera.GetVerticalAperture() > 0 &&
          (flat || (range.GetMin() > 0 && camera.GetFocalLength() > 0)))) {
        document.add("warnings", prim.GetPath().GetString() + " is left out: its lens or clippingRange is not valid");
        return;
    }
    Json optics = Json().set("znear", range.GetMin() * meters);
    if (std::isfinite(range.GetMax())) optics.set("zfar", range.GetMax() * meters);
    if (flat) optics.set("ymag", camera.GetVerticalAperture() * GfCamera::APERTURE_UNIT * meters / 2);
    if (!flat) optics.set("yfov", GfDegreesToRadians(camera.GetFieldOfView(GfCamera::FOVVertical)));
    const char* type = flat ? "orthographic" : "perspective";
    int index = document.add("cameras", Json().set("type", type).set(type, optics));
    int node = document.add_node(parent, prim.GetPrim().GetName()); // its lens is in metres
    document.nodes[node].json.set("camera", index).set("scale", vector<double>(3, 1 / meters));
}

// A prim below a point instancer, and the places of its parent's copies.
struct Copies {
    UsdPrim prim;
    std::shared_ptr<vector<GfMatrix4d>> places;
    int nesting;
};

void queue_prototypes(const Copies& copies, double time, size_t& total, vector<Copies>& queue) {
    UsdGeomPointInstancer instancer(copies.prim);
    if (copies.nesting == MAX_NESTING) fail(KISH_ERROR_CYCLE, copies.prim, "it is among its own prototypes");
    SdfPathVector paths;
    instancer.GetPrototypesRel().GetForwardedTargets(&paths);
    const VtIntArray choices = value_of<VtIntArray>(instancer.GetProtoIndicesAttr(), time);
    if (choices.empty()) return;
    if ((total += choices.size() * copies.places->size()) > MAX_INSTANCES)
        fail(KISH_ERROR_LIMIT, copies.prim, "there are over ten million instances");
    VtMatrix4dArray matrices;
    if (!instancer.ComputeInstanceTransformsAtTime(&matrices, time, time, UsdGeomPointInstancer::ExcludeProtoXform,
                                                   UsdGeomPointInstancer::IgnoreMask))
        fail(KISH_ERROR_MALFORMED, copies.prim, "its protoIndices, prototypes and positions do not agree");

    size_t first = queue.size();
    for (const SdfPath& path : paths) {
        UsdPrim prototype = copies.prim.GetStage()->GetPrimAtPath(path);
        if (!prototype) fail(KISH_ERROR_MALFORMED, copies.prim, "its prototype " + path.GetString() + " is missing");
        queue.push_back({prototype, std::make_shared<vector<GfMatrix4d>>(), copies.nesting + 1});
    }
    vector<bool> mask = instancer.ComputeMaskAtTime(time);
    for (size_t i = 0; i < choices.size(); i++) {
        if (i < mask.size() && !mask[i]) continue;
        vector<GfMatrix4d>& places = *queue.at(first + choices[i]).places;
        for (const GfMatrix4d& outer : *copies.places) places.push_back(matrices[i] * outer);
    }
}

// Each gprim of each prototype becomes one node, with thin instances.
void add_instancer(Document& document, Meshes& meshes, int parent, const UsdPrim& instancer) {
    const double time = document.start;
    size_t total = 0;
    vector<Copies> queue;
    queue_prototypes({instancer, std::make_shared<vector<GfMatrix4d>>(1, GfMatrix4d(1)), 0}, time, total, queue);
    while (!queue.empty()) {
        Copies copies = std::move(queue.back());
        queue.pop_back();
        UsdGeomImageable imageable(copies.prim);
        if (copies.places->empty() || !copies.prim.IsActive()) continue;
        if (imageable &&
            (!is_for_rendering(imageable) || value_of<TfToken>(imageable.GetVisibilityAttr(), time) == "invisible"))
            continue;
        GfMatrix4d local(1);
        bool resets = false;
        if (UsdGeomXformable placed{copies.prim}) placed.GetLocalTransformation(&local, &resets, time);
        if (local != GfMatrix4d(1)) {
            copies.places = std::make_shared<vector<GfMatrix4d>>(*copies.places);
            for (GfMatrix4d& place : *copies.places) place = local * place;
        }
        if (copies.prim.IsA<UsdGeomPointInstancer>()) {
            queue_prototypes(copies, time, total, queue);
            continue;
        }
        // Prototypes are often below an `over`, which keeps them from being drawn where they stand.
        for (const UsdPrim& child : copies.prim.GetFilteredChildren(UsdTraverseInstanceProxies(UsdPrimIsActive)))
            queue.push_back({child, copies.places, copies.nesting});
        if (!copies.prim.IsA<UsdGeomGprim>()) continue;
        int node = document.add_node(parent, copies.prim.GetName());
        if (!meshes.put_on(node, copies.prim, false)) continue;
        Poses poses;
        for (const GfMatrix4d& place : *copies.places) poses.add(place);
        Json attributes = Json().set("TRANSLATION", document.add_vectors(poses.translations));
        attributes.set("ROTATION", document.add_vectors(poses.rotations))
            .set("SCALE", document.add_vectors(poses.scales));
        document.nodes[node].extensions.set("EXT_mesh_gpu_instancing", Json().set("attributes", attributes));
    }
}

} // namespace

void convert_stage(const UsdStageRefPtr& stage, Document& document, Files& files) {
    document.start = stage->GetStartTimeCode();
    document.end = stage->GetEndTimeCode() > document.start ? stage->GetEndTimeCode() : INFINITY;
    document.codes_per_second = stage->GetTimeCodesPerSecond();
    double meters = UsdGeomGetStageMetersPerUnit(stage);
    if (!(meters > 0 && document.codes_per_second > 0 && std::isfinite(document.start)))
        throw Failure{KISH_ERROR_MALFORMED, "its metersPerUnit, timeCodesPerSecond or startTimeCode is not valid"};
    int root = document.add_node(-1, "Stage");
    document.nodes[root].json.set("scale", vector<double>(3, meters));
    if (UsdGeomGetStageUpAxis(stage) == UsdGeomTokens->z)
        document.nodes[root].json.set("rotation", vector<double>{-M_SQRT1_2, 0, 0, M_SQRT1_2});

    const TfToken light("LightAPI");
    Deformers deformers(document);
    Meshes meshes(document, files, deformers);
    struct Level {
        int node;
        bool shown; // what is not is still visited, for its skeletons and cameras
    };
    vector<Level> levels = {{root, true}};
    UsdPrimRange range = stage->Traverse(UsdTraverseInstanceProxies());
    for (auto at = range.begin(); at != range.end(); ++at) {
        try {
            const UsdPrim prim = *at;
            if (prim.IsA<UsdShadeNodeGraph>() || prim.IsA<UsdGeomSubset>()) {
                at.PruneChildren();
                continue;
            }
            levels.resize(prim.GetPath().GetPathElementCount());
            auto [parent, shown] = levels.back();
            UsdGeomXformable placed(prim);
            int node = document.add_node(placed && placed.GetResetXformStack() ? root : parent, prim.GetName());
            if (UsdGeomImageable imageable{prim})
                shown = shown && is_for_rendering(imageable) && show_node(document, node, imageable);
            if (placed) node = place_node(document, node, placed);
            levels.push_back({node, shown});

            if (UsdSkelRoot rig{prim}) deformers.add_root(rig);
            if (UsdSkelSkeleton skeleton{prim}) deformers.add_skeleton(skeleton, node);
            if (UsdGeomCamera camera{prim}) add_camera(document, node, camera, meters);
            if (shown && prim.IsA<UsdGeomGprim>()) {
                meshes.put_on(node, prim, true);
            } else if (shown && prim.HasAPI(light)) {
                document.leave_out(prim);
            }
            if (prim.IsA<UsdGeomPointInstancer>()) {
                if (shown) add_instancer(document, meshes, node, prim);
                at.PruneChildren();
            }
        } catch (const NotFinite& failure) {
            fail(failure.code, *at, failure.reason);
        }
    }
}

} // namespace kish
