#include "surface.h"

#include <numeric>

namespace kish {

namespace {

template <class Item> bool widen(const VtValue& value, vector<GfVec4f>& wide) {
    VtValue cast = VtValue::Cast<VtArray<Item>>(value);
    if (cast.IsEmpty()) return false;
    const VtArray<Item>& items = cast.UncheckedGet<VtArray<Item>>();
    wide.assign(items.size(), GfVec4f(0));
    for (size_t i = 0; i < items.size(); i++) memcpy(wide[i].data(), &items[i], sizeof(Item));
    return true;
}

Primvar spread(const Surface& surface, const UsdAttribute& attribute, const VtValue& value, const TfToken& how) {
    Primvar primvar;
    vector<GfVec4f>& values = primvar.values;
    if (value.IsHolding<GfVec3f>()) widen<GfVec3f>(VtValue(VtVec3fArray{value.UncheckedGet<GfVec3f>()}), values);
    bool known = widen<GfVec3f>(value, values) || widen<GfVec2f>(value, values) || widen<float>(value, values) ||
                 widen<GfVec4f>(value, values);
    if (!known || values.size() <= 1 || how == UsdGeomTokens->constant) return primvar;
    bool by_face = how == UsdGeomTokens->uniform, by_corner = how == UsdGeomTokens->faceVarying;
    primvar.place = by_face ? &Corner::face : by_corner ? &Corner::index : &Corner::point;
    size_t wanted = by_face ? surface.counts.size() : by_corner ? surface.indices.size() : surface.points.size();
    if (values.size() < wanted) {
        fail(KISH_ERROR_MALFORMED, attribute,
             TfStringPrintf("it has %zu values, and %s interpolation needs %zu", values.size(), how.GetText(), wanted));
    }
    return primvar;
}

// Its length is twice the face's area.
GfVec3f face_normal(const VtVec3fArray& points, const int* indices, size_t count) {
    GfVec3f sum(0), origin = count ? points[indices[0]] : sum;
    for (size_t k = 2; k < count; k++) sum += GfCross(points[indices[k - 1]] - origin, points[indices[k]] - origin);
    return sum;
}

void check_topology(const Surface& surface) {
    size_t corners = 0;
    for (int count : surface.counts) corners += (uint32_t)count;
    if (corners != surface.indices.size()) {
        fail(KISH_ERROR_MALFORMED, surface.prim,
             TfStringPrintf("faceVertexCounts needs %zu indices, and there are %zu", corners, surface.indices.size()));
    }
    for (int index : surface.indices) {
        if ((size_t)index < surface.points.size()) continue;
        fail(KISH_ERROR_MALFORMED, surface.prim,
             TfStringPrintf("faceVertexIndices holds %d, and there are %zu points", index, surface.points.size()));
    }
}

} // namespace

Primvar read_primvar(const Surface& surface, const TfToken& name, double time) {
    if (name.IsEmpty()) return {};
    UsdGeomPrimvar primvar = UsdGeomPrimvarsAPI(surface.prim).FindPrimvarWithInheritance(name);
    if (!primvar || !primvar.HasAuthoredValue()) return {};
    if (!surface.prim.IsA<UsdGeomMesh>() && primvar.GetInterpolation() != UsdGeomTokens->constant) return {};
    VtValue value;
    if (!primvar.ComputeFlattened(&value, time) && primvar.IsIndexed())
        fail(KISH_ERROR_MALFORMED, primvar.GetAttr(), "its indices are out of range");
    return spread(surface, primvar.GetAttr(), value, primvar.GetInterpolation());
}

Primvar read_normals(const Surface& surface, const VtVec3fArray& points, double time) {
    UsdGeomMesh mesh(surface.prim);
    Primvar normals = read_primvar(surface, UsdGeomTokens->normals, time);
    VtValue value;
    if (normals.values.empty() && mesh.GetNormalsAttr().Get(&value, time))
        normals = spread(surface, mesh.GetNormalsAttr(), value, mesh.GetNormalsInterpolation());
    if (!normals.values.empty() || !surface.smoothed) return normals;

    normals = {vector<GfVec4f>(points.size(), GfVec4f(0)), &Corner::point};
    const int* face = surface.indices.cdata();
    for (int count : surface.counts) {
        GfVec3f normal = face_normal(points, face, count) * (surface.left_handed ? -1 : 1);
        for (int k = 0; k < count; k++) normals.values[*face++] += GfVec4f(normal[0], normal[1], normal[2], 0);
    }
    return normals;
}

Surface read_surface(const UsdPrim& prim, double time) {
    Surface surface;
    surface.prim = prim;
    UsdGeomMesh mesh(prim);
    if (!mesh) {
        build_shape(surface, time);
        return surface;
    }
    if (!mesh.GetPointsAttr().Get(&surface.points, time) || surface.points.empty()) return surface;
    mesh.GetFaceVertexCountsAttr().Get(&surface.counts, time);
    mesh.GetFaceVertexIndicesAttr().Get(&surface.indices, time);
    check_topology(surface);
    TfToken scheme = value_of<TfToken>(mesh.GetSubdivisionSchemeAttr(), time);
    surface.smoothed = scheme != UsdGeomTokens->none && scheme != UsdGeomTokens->bilinear;
    surface.left_handed = value_of<TfToken>(mesh.GetOrientationAttr(), time) == UsdGeomTokens->leftHanded;
    surface.normals = read_normals(surface, surface.points, time);
    return surface;
}

// A concave face has its ears clipped. What is then left, or any face too large for that, becomes a fan.
void triangulate(const Surface& surface, uint32_t first_corner, uint32_t count, vector<uint32_t>& corners) {
    auto add = [&](uint32_t a, uint32_t b, uint32_t c) {
        if (surface.left_handed) std::swap(b, c);
        for (uint32_t k : {a, b, c}) corners.push_back(first_corner + k);
    };
    const int* face = surface.indices.cdata() + first_corner;
    GfVec3f normal = count > 3 ? face_normal(surface.points, face, count) : GfVec3f(0);
    auto turn = [&](uint32_t a, uint32_t b, uint32_t c) {
        const GfVec3f& middle = surface.points[face[b]];
        return GfDot(GfCross(middle - surface.points[face[a]], surface.points[face[c]] - middle), normal);
    };
    bool concave = false;
    for (uint32_t k = 0; count > 3 && count <= 1024 && k < count; k++)
        concave |= turn(k, (k + 1) % count, (k + 2) % count) < 0;
    if (!concave) {
        for (uint32_t k = 2; k < count; k++) add(0, k - 1, k);
        return;
    }
    vector<uint32_t> ring(count);
    std::iota(ring.begin(), ring.end(), 0);
    for (size_t at = 0, misses = 0; ring.size() > 3 && misses < ring.size(); at = (at + 1) % ring.size()) {
        size_t tip = (at + 1) % ring.size();
        uint32_t a = ring[at], b = ring[tip], c = ring[(at + 2) % ring.size()];
        auto inside = [&](uint32_t k) {
            return face[k] != face[a] && face[k] != face[b] && face[k] != face[c] && turn(a, b, k) >= 0 &&
                   turn(b, c, k) >= 0 && turn(c, a, k) >= 0;
        };
        misses++;
        if (turn(a, b, c) <= 0 || std::any_of(ring.begin(), ring.end(), inside)) continue;
        add(a, b, c);
        ring.erase(ring.begin() + (ptrdiff_t)tip);
        misses = 0;
    }
    for (size_t k = 2; k < ring.size(); k++) add(ring[0], ring[k - 1], ring[k]);
}

} // namespace kish
