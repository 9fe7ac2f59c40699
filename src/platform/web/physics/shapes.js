// Shapes.
import { floats, words, writeText } from "../runtime.js";
import { destroy, FLAW_SIZE, hasRoom, J, put, quat, shapeAt, vector } from "./jolt.js";

const [BOX, SPHERE, CAPSULE, CYLINDER, CONVEX_HULL, MESH, HEIGHT_FIELD, SCALED, REBALANCED] = [
    0, 1, 2, 3, 4, 5, 6, 8, 9,
];
const BYTES_AN_ITEM = 150;

/** @type {(points: number, count: number, indices: number, triangleCount: number) => any} */
function describeMesh(points, count, indices, triangleCount) {
    const mesh = Object.assign(new J.MeshShapeSettings(), { mPerTriangleUserData: true });
    const [vertices, triangles, triangle] = [
        mesh.mTriangleVertices,
        mesh.mIndexedTriangles,
        new J.IndexedTriangle(0, 0, 0, 0),
    ];
    vertices.resize(count);
    J.HEAPF32.set(floats.subarray(points, points + count * 3), J.getPointer(vertices.at(0)) >> 2);
    triangles.reserve(triangleCount);
    for (let i = 0; i < triangleCount; i++) {
        for (let corner = 0; corner < 3; corner++) triangle.set_mIdx(corner, words[indices + i * 3 + corner]);
        triangle.mUserData = i;
        triangles.push_back(triangle);
    }
    destroy(triangle);
    mesh.Sanitize();
    return mesh;
}

/** For any type that is not made from one other shape. @type {(at: number) => any} */
function describeShape(at) {
    const [radius, halfHeight, , rounding] = floats.subarray(at + 1);
    const [count, items] = [words[at + 5], words[at + 6] >> 2];
    switch (words[at]) {
        case BOX:
            return new J.BoxShapeSettings(vector(at + 1), rounding);
        case SPHERE:
            return new J.SphereShapeSettings(radius);
        case CAPSULE:
            return new J.CapsuleShapeSettings(halfHeight, radius);
        case CYLINDER:
            return new J.CylinderShapeSettings(halfHeight, radius, rounding);
        case CONVEX_HULL: {
            const hull = Object.assign(new J.ConvexHullShapeSettings(), { mMaxConvexRadius: rounding });
            for (let i = 0, points = hull.mPoints; i < count; i++) points.push_back(vector(items + i * 3));
            return hull;
        }
        case MESH:
            return describeMesh(items, count, words[at + 8] >> 2, words[at + 7]);
        case HEIGHT_FIELD: {
            const field = Object.assign(new J.HeightFieldShapeSettings(), {
                mScale: vector(at + 1),
                mSampleCount: count,
            });
            field.mHeightSamples.resize(count * count);
            J.HEAPF32.set(
                floats.subarray(items, items + count * count),
                J.getPointer(field.mHeightSamples.data()) >> 2,
            );
            return field;
        }
        default: {
            const compound = new J.StaticCompoundShapeSettings();
            for (let child = items; child < items + count * 8; child += 8)
                compound.AddShapeShape(vector(child + 1), quat(child + 4), shapeAt(words[child]), 0);
            return compound;
        }
    }
}

/** @type {(shape: any) => number} */
const keep = (shape) => (shape.AddRef(), J.getPointer(shape));

/** @type {(def: number, flaw: number) => number} */
export function kish_js_jolt_create_shape(def, flaw) {
    const at = def >> 2;
    const [type, count, inner] = [words[at], words[at + 5], words[at + 6]];
    if (type === REBALANCED) return keep(new J.OffsetCenterOfMassShape(shapeAt(inner), vector(at + 1)));
    if (count > 1 && !hasRoom(type === HEIGHT_FIELD ? count * count * 12 : (count + words[at + 7]) * BYTES_AN_ITEM)) {
        return writeText("it is too large for Jolt's memory in a browser", flaw, FLAW_SIZE) * 0;
    }
    const settings = type === SCALED ? undefined : describeShape(at);
    const result = settings?.Create() ?? shapeAt(inner).ScaleShape(vector(at + 1));
    const shape = result.IsValid() ? keep(result.Get()) : 0;
    if (!shape) writeText(result.GetError().c_str(), flaw, FLAW_SIZE);
    result.Clear();
    if (settings) destroy(settings);
    return shape;
}

/** @type {(shape: number) => void} */
export const kish_js_jolt_release_shape = (shape) => shapeAt(shape).Release();

/** @type {(pointer: number, measures: number) => void} */
export function kish_js_jolt_measure_shape(pointer, measures) {
    const [shape, at] = [shapeAt(pointer), measures >> 2];
    const { mMass, mInertia } = shape.GetMassProperties();
    floats[at] = mMass;
    for (let i = 0; i < 3; i++) put(at + 1 + i * 3, mInertia.GetColumn3(i));
    put(at + 10, shape.GetCenterOfMass());
    put(at + 13, shape.GetLocalBounds().GetSize());
}

/** @type {(shape: number, corners: number) => number} */
export function kish_js_jolt_trace_shape(shape, corners) {
    const traced = new J.ShapeGetTriangles(
        shapeAt(shape),
        J.AABox.prototype.sBiggest(),
        J.Vec3.prototype.sZero(),
        J.Quat.prototype.sIdentity(),
        J.Vec3.prototype.sOne(),
    );
    const [count, from] = [traced.GetNumTriangles() * 3, traced.GetVerticesData() >> 2];
    if (corners) floats.set(J.HEAPF32.subarray(from, from + count * 3), corners >> 2);
    destroy(traced);
    return count;
}
