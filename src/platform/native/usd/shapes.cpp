// The built-in shapes. Each is made along Z, and then turned to its axis.
#include "surface.h"

namespace kish {

namespace {

enum { SEGMENTS = 48, ARC_STEPS = SEGMENTS / 4 };

// A point of an outline that is spun about Z, and the angle of its normal above the horizon.
struct Ring {
    double radius, z, tilt;
};

void add_arc(vector<Ring>& outline, double radius, double z, double from, double to) {
    for (int i = 0; i <= ARC_STEPS; i++) {
        double tilt = from + (to - from) * i / ARC_STEPS;
        outline.push_back({radius * std::cos(tilt), z + radius * std::sin(tilt), tilt});
    }
}

void spin(Surface& surface, const vector<Ring>& outline) {
    surface.normals.place = &Corner::point;
    for (size_t i = 0; i < outline.size(); i++) {
        const Ring& ring = outline[i];
        bool has_band = i && (ring.radius != outline[i - 1].radius || ring.z != outline[i - 1].z);
        for (int k = 0, row = (int)i * SEGMENTS; k < SEGMENTS; k++) {
            double x = std::cos(2 * M_PI * k / SEGMENTS), y = std::sin(2 * M_PI * k / SEGMENTS);
            surface.points.push_back(GfVec3f(GfVec3d(x * ring.radius, y * ring.radius, ring.z)));
            double out = std::cos(ring.tilt);
            surface.normals.values.emplace_back(GfVec4d(x * out, y * out, std::sin(ring.tilt), 0));
            if (!has_band) continue;
            int next = (k + 1) % SEGMENTS;
            surface.counts.push_back(4);
            for (int index : {k - SEGMENTS, next - SEGMENTS, next, k}) surface.indices.push_back(row + index);
        }
    }
}

void add_box(Surface& surface, const GfVec3f& size, bool only_top) {
    for (int i = 0; i < 8; i++) {
        GfVec3f corner(i & 1 ? 0.5F : -0.5F, i & 2 ? 0.5F : -0.5F, i & 4 ? 0.5F : -0.5F);
        surface.points.push_back(GfCompMult(corner, size));
    }
    surface.indices = {4, 5, 7, 6, 0, 2, 3, 1, 0, 1, 5, 4, 2, 6, 7, 3, 0, 4, 6, 2, 1, 3, 7, 5};
    surface.counts.assign(only_top ? 1 : 6, 4);
    surface.indices.resize(surface.counts.size() * 4);
}

} // namespace

void build_shape(Surface& surface, double time) {
    const UsdPrim& prim = surface.prim;
    auto number = [&](const char* name, double fallback = 0) {
        return value_of(prim.GetAttribute(TfToken(name)), time, fallback);
    };
    const TfToken& type = prim.GetTypeName();
    TfToken axis = value_of<TfToken>(prim.GetAttribute(UsdGeomTokens->axis), time);
    double radius = number("radius"), half = number("height") / 2, up = M_PI / 2;
    double bottom = number("radiusBottom", radius), top = type == "Cone" ? 0 : number("radiusTop", radius);
    if (type == "Cube") {
        add_box(surface, GfVec3f((float)number("size")), false);
    } else if (type == "Plane") {
        GfVec3f size(GfVec3d(number("width"), number("length"), 0));
        add_box(surface, axis == "Z" ? size : GfVec3f(size[1], size[0], 0), true);
    } else if (type == "Cone" || type == "Cylinder" || type == "Cylinder_1") {
        double tilt = std::atan2(bottom - top, 2 * half);
        spin(surface, {{0, -half, -up},
                       {bottom, -half, -up},
                       {bottom, -half, tilt},
                       {top, half, tilt},
                       {top, half, up},
                       {0, half, up}});
    } else if (type == "Sphere" || type == "Capsule" || type == "Capsule_1") {
        double tilt = half > 0 ? std::asin(GfClamp((bottom - top) / (2 * half), -1.0, 1.0)) : 0;
        vector<Ring> outline;
        add_arc(outline, bottom, -half, -up, tilt);
        add_arc(outline, top, half, tilt, up);
        spin(surface, outline);
    }
    int shift = axis == "X" ? 2 : axis == "Y" ? 1 : 0;
    for (GfVec3f& point : surface.points) std::rotate(&point[0], &point[shift], &point[0] + 3);
    for (GfVec4f& normal : surface.normals.values) std::rotate(&normal[0], &normal[shift], &normal[3]);
}

} // namespace kish
