#include "motion.h"

namespace kish {

namespace {

enum { MAX_ADDED_KEYS = 10000 };

GfVec4f quaternion_of(const GfMatrix4d& rotation) {
    GfQuatd turn = rotation.ExtractRotationQuat().GetNormalized();
    const GfVec3d& axis = turn.GetImaginary();
    return GfVec4f(GfVec4d(axis[0], axis[1], axis[2], turn.GetReal()));
}

bool is_sheared(const GfMatrix4d& matrix) {
    for (int i = 0; i < 3; i++) {
        GfVec3d a = matrix.GetRow3(i), b = matrix.GetRow3((i + 1) % 3);
        if (std::abs(GfDot(a, b)) > 1e-4 * a.GetLength() * b.GetLength()) return true;
    }
    return false;
}

template <class Vector>
void add_track(Document& document, int node, const char* path, const vector<Vector>& values,
               const vector<double>& times, int& times_accessor) {
    document.nodes[node].json.set(path, Json::list(values[0].data(), Vector::dimension));
    if (std::equal(values.begin() + 1, values.end(), values.begin())) return;
    if (times_accessor < 0) times_accessor = document.add_times(times);
    document.animate(Json().set("node", node).set("path", path), times_accessor, document.add_vectors(values));
}

} // namespace

void Poses::add(const GfMatrix4d& matrix) {
    GfVec3d scale, rows[3];
    for (int i = 0; i < 3; i++) scale[i] = (rows[i] = matrix.GetRow3(i)).Normalize(1e-30);
    if (matrix.GetDeterminant3() < 0) scale[0] *= -1, rows[0] *= -1;
    GfMatrix4d rotation(1);
    for (int i = 0; i < 3; i++) rotation.SetRow3(i, scale[i] != 0 ? rows[i] : rows[(i + 1) % 3] ^ rows[(i + 2) % 3]);
    bool collapsed = std::abs(rotation.GetDeterminant3()) < 1e-6;
    GfVec4f before = rotations.empty() ? GfVec4f::WAxis() : rotations.back();
    GfVec4f turn = collapsed ? before : quaternion_of(rotation);
    rotations.push_back(GfDot(turn, before) < 0 ? -turn : turn);
    translations.emplace_back(matrix.ExtractTranslation());
    scales.emplace_back(scale);
}

vector<double> key_times(const Document& document, const vector<double>& samples, bool dense) {
    std::set<double> times = {document.start};
    if (samples.size() < 2) return {document.start};
    for (double sample : samples) times.insert(std::clamp(sample, document.start, document.end));
    double first = std::ceil(std::max(samples.front(), document.start)), last = *times.rbegin();
    double step = std::max(1.0, std::ceil((last - first) / MAX_ADDED_KEYS));
    for (int i = 0; dense && i <= MAX_ADDED_KEYS && first + i * step < last; i++) times.insert(first + i * step);
    if (std::isfinite(document.end)) times.insert(document.end);
    return {times.begin(), times.end()};
}

void pose_node(Document& document, int node, const Poses& poses, const vector<double>& times) {
    int accessor = -1;
    add_track(document, node, "translation", poses.translations, times, accessor);
    add_track(document, node, "rotation", poses.rotations, times, accessor);
    add_track(document, node, "scale", poses.scales, times, accessor);
}

int place_node(Document& document, int node, const UsdGeomXformable& prim) {
    UsdGeomXformable::XformQuery query(prim);
    if (!query.HasNonEmptyXformOpOrder()) return node;
    vector<double> samples;
    query.GetTimeSamples(&samples);
    bool is_spline = samples.empty() && query.TransformMightBeTimeVarying() && std::isfinite(document.end);
    if (is_spline) samples = {document.start, document.end};
    vector<double> times = key_times(document, samples, true);

    Poses poses;
    GfMatrix4d matrix(1), axes, rotation, perspective;
    for (double time : times) {
        query.GetLocalTransformation(&matrix, time);
        poses.add(matrix);
    }
    GfVec3d scale, translation;
    if (times.size() > 1 || !is_sheared(matrix) ||
        !matrix.Factor(&axes, &scale, &rotation, &translation, &perspective)) {
        pose_node(document, node, poses, times);
        return node;
    }
    // A shear is a scaling along turned axes.
    if (axes.GetDeterminant3() < 0)
        axes.SetRow3(0, -axes.GetRow3(0)), axes.SetRow3(1, -axes.GetRow3(1)), axes.SetRow3(2, -axes.GetRow3(2));
    Poses outer, inner;
    outer.add(axes.GetTranspose() * matrix);
    inner.add(axes);
    int child = document.add_node(node, prim.GetPrim().GetName());
    pose_node(document, node, outer, times);
    pose_node(document, child, inner, times);
    return child;
}

bool show_node(Document& document, int node, const UsdGeomImageable& prim) {
    UsdAttribute attribute = prim.GetVisibilityAttr();
    vector<double> samples;
    attribute.GetTimeSamples(&samples);
    vector<double> times = key_times(document, samples, false);
    vector<uint8_t> shown(times.size());
    for (size_t i = 0; i < times.size(); i++) shown[i] = value_of<TfToken>(attribute, times[i]) != "invisible";
    if (std::equal(shown.begin() + 1, shown.end(), shown.begin())) return shown[0];

    document.nodes[node].extensions.set("KHR_node_visibility", Json().set("visible", shown[0] != 0));
    Json pointer = Json().set("pointer", TfStringPrintf("/nodes/%d/extensions/KHR_node_visibility/visible", node));
    Json target = Json().set("path", "pointer").set("extensions", Json().set("KHR_animation_pointer", pointer));
    document.animate(target, document.add_times(times), document.add_accessor(shown.data(), shown.size(), 1), "STEP");
    return true;
}

} // namespace kish
