// Rays, sweeps and proximity.
import { floats, words } from "../runtime.js";
import { bodyOf, destroy, J, put, quat, shapeAt, spare, vector } from "./jolt.js";
import { worlds } from "./worlds.js";

const [RAY, SWEEP] = [0, 1];

/** @type {(world: any, hit: number, id: any, part: any, amount: number) => any} */
function putHit(world, hit, id, part, amount) {
    const body = bodyOf(world, (words[hit] = id.GetIndexAndSequenceNumber()));
    floats[hit + 1] = amount;
    const leaf = body.GetShape().GetLeafShape(part, spare.rest);
    const isMesh = J.getPointer(leaf) && leaf.GetSubType() === J.EShapeSubType_Mesh;
    words[hit + 11] = isMesh ? J.castObject(leaf, J.MeshShape).GetTriangleUserData(spare.rest) : -1;
    return body;
}

/** @type {(world: any, at: number, hit: number) => boolean} */
function castRay(world, at, hit) {
    const ray = new J.RRayCast(vector(at + 2), vector(at + 9));
    const settings = Object.assign(new J.RayCastSettings(), {
        mBackFaceModeTriangles: J.EBackFaceMode_CollideWithBackFaces,
        mTreatConvexAsSolid: false,
    });
    const nearest = new J.CastRayClosestHitCollisionCollector();
    world.system.GetNarrowPhaseQueryNoLock().CastRay(ray, settings, nearest, ...world.filters);
    const hasHit = nearest.HadHit();
    if (hasHit) {
        const { mBodyID, mSubShapeID2, mFraction } = nearest.mHit;
        const point = ray.GetPointOnRay(mFraction);
        put(hit + 2, point);
        put(hit + 5, point);
        put(
            hit + 8,
            putHit(world, hit, mBodyID, mSubShapeID2, mFraction).GetWorldSpaceSurfaceNormal(mSubShapeID2, point),
        );
    }
    destroy(ray, settings, nearest);
    return hasHit;
}

/** @type {(handle: number, query: number, result: number) => boolean} */
export function kish_js_jolt_query(handle, query, result) {
    const [world, at, hit] = [worlds.get(handle), query >> 2, result >> 2];
    if (words[at] === RAY) return castRay(world, at, hit);
    const [isSweep, queries, zero] = [
        words[at] === SWEEP,
        world.system.GetNarrowPhaseQueryNoLock(),
        J.Vec3.prototype.sZero(),
    ];
    const placed = [
        shapeAt(words[at + 1]),
        J.Vec3.prototype.sOne(),
        J.RMat44.prototype.sRotationTranslation(quat(at + 5), vector(at + 2)),
    ];
    const settings = isSweep
        ? new J.ShapeCastSettings()
        : Object.assign(new J.CollideShapeSettings(), { mMaxSeparationDistance: floats[at + 12] });
    const nearest = isSweep
        ? new J.CastShapeClosestHitCollisionCollector()
        : new J.CollideShapeClosestHitCollisionCollector();
    const cast = new J.RShapeCast(...placed, vector(at + 9));
    if (isSweep) queries.CastShape(cast, settings, zero, nearest, ...world.filters);
    else queries.CollideShape(...placed, settings, zero, nearest, ...world.filters);
    const [hasHit, found] = [nearest.HadHit(), nearest.mHit];
    if (hasHit) {
        putHit(world, hit, found.mBodyID2, found.mSubShapeID2, isSweep ? found.mFraction : -found.mPenetrationDepth);
        put(hit + 2, found.mContactPointOn2);
        put(hit + 5, found.mContactPointOn1);
        put(hit + 8, found.mPenetrationAxis, 3, -1);
    }
    destroy(cast, settings, nearest);
    return hasHit;
}
