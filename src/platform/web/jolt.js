// platform/jolt.h on the makers' WebAssembly build, call for call as native/plugins/jolt.cpp has it.
// Structs are read at their address in words. Jolt's getters give borrowed values, good until the same is called again.
import scriptUrl from "jolt-physics/wasm?url";
import wasmUrl from "jolt-physics/jolt-physics.wasm.wasm";
import { bytes, floats, functionAt, words, writeText } from "./runtime.js";

const [FLAW_SIZE, CONTACTS_A_BODY, NO_BODY] = [200, 8, -1];
const [STILL, MOVING] = [0, 1];
const [ACTIVATE, DONT_ACTIVATE] = [0, 1];
// That build ends the program if it outgrows its heap, or the 10 MB that a step may use.
const [MOST_CONTACTS, BYTES_A_WORLD, BYTES_A_BODY, BYTES_AN_ITEM] = [16384, 28e6, 500, 150];
const STEPS_A_COUNT = 16;

/** The library. Its own types leave out most of what is set here. @type {any} */
let J;
/** Values to pass, which are used in turn. @type {{vectors: any[], quat: any, id: any, rest: any}} */
let spare;
let turn = 0;
/** @type {Map<number, any>} */
const worlds = new Map();

/** Why the library did not come. */
let failure = "";

export async function prepare_kish_js_load_jolt() {
    try {
        J = await (await import(scriptUrl)).default({ locateFile: () => wasmUrl });
        spare = {
            vectors: Array.from({ length: 4 }, () => new J.Vec3()),
            quat: new J.Quat(),
            id: new J.BodyID(),
            rest: new J.SubShapeID(),
        };
    } catch (error) {
        failure = `Jolt: ${/** @type {Error} */ (error).message}`;
    }
}

/** @type {(flaw: number) => boolean} */
export function kish_js_load_jolt(flaw) {
    if (failure) writeText(failure, flaw, FLAW_SIZE);
    return !failure;
}

/** @type {(at: number, factor?: number) => any} */
function vector(at, factor = 1) {
    const value = spare.vectors[turn++ & 3];
    value.Set(floats[at] * factor, floats[at + 1] * factor, floats[at + 2] * factor);
    return value;
}

/** @type {(at: number) => any} */
const quat = (at) => (spare.quat.Set(floats[at], floats[at + 1], floats[at + 2], floats[at + 3]), spare.quat);
/** @type {(id: number) => any} */
const bodyId = (id) => ((J.HEAP32[J.getPointer(spare.id) >> 2] = id), spare.id);
/** @type {(pointer: number) => any} */
const shapeAt = (pointer) => J.wrapPointer(pointer, J.Shape);
/** @type {(world: any, id: number) => any} */
const bodyOf = (world, id) =>
    id === NO_BODY ? J.JoltInterface.prototype.sGetFixedToWorldBody() : world.locks.TryGetBody(bodyId(id));
/** @type {(...objects: any[]) => void} */
const destroy = (...objects) => objects.forEach((object) => J.destroy(object));
/** @type {(size: number) => boolean} */
const hasRoom = (size) => J.JoltInterface.prototype.sGetFreeMemory() > size;

/** Copies a vector or a quaternion. @type {(at: number, value: any, count?: number, factor?: number) => void} */
function put(at, value, count = 3, factor = 1) {
    for (let i = 0, from = J.getPointer(value) >> 2; i < count; i++) floats[at + i] = J.HEAPF32[from + i] * factor;
}

/** @type {(at: number, body: any) => void} */
function putPose(at, body) {
    put(at, body.GetPosition());
    put(at + 3, body.GetRotation(), 4);
}

/** @type {(world: any, a: number, b: number, point: any, normal: any, sign: number, distance: number, impulse: number) => void} */
function report(world, a, b, point, normal, sign, distance, impulse) {
    const at = world.addContact() >> 2;
    if (!at) return;
    words.set([a, b], at);
    put(at + 2, point);
    put(at + 5, normal, 3, sign);
    floats.set([distance, impulse], at + 8);
}

// Worlds

/** @type {(world: any) => any} */
function createListener(world) {
    /** @type {(...pointers: number[]) => void} */
    const hear = (one, other, contact, settings) => {
        world.contacts++;
        if (!world.reporters) return;
        const [a, b] = [J.wrapPointer(one, J.Body), J.wrapPointer(other, J.Body)];
        if (!a.GetUserData() && !b.GetUserData()) return;
        const [manifold, mix] = [J.wrapPointer(contact, J.ContactManifold), J.wrapPointer(settings, J.ContactSettings)];
        world.contacts -= mix.mIsSensor; // a trigger's takes no room
        let impulse = 0;
        if (!mix.mIsSensor) {
            world.jolt.sEstimateCollisionResponse(a, b, manifold, world.estimate, mix);
            for (let all = world.estimate.mContactImpulse, i = all.size(); i--;) impulse += all.at(i);
        }
        const [idA, idB] = [a, b].map((body) => body.GetID().GetIndexAndSequenceNumber());
        report(
            world,
            idA,
            idB,
            manifold.GetWorldSpaceContactPointOn1(0),
            manifold.mWorldSpaceNormal,
            1,
            -manifold.mPenetrationDepth,
            impulse,
        );
    };
    return Object.assign(new J.ContactListenerJS(), {
        OnContactValidate: () => J.ValidateResult_AcceptAllContactsForThisBodyPair,
        OnContactAdded: hear,
        OnContactPersisted: hear,
        OnContactRemoved() {},
    });
}

/** @type {(maxBodies: number, contacts: number) => any} */
function createInterface(maxBodies, contacts) {
    const [pairs, trees] = [new J.ObjectLayerPairFilterTable(2), new J.BroadPhaseLayerInterfaceTable(2, 2)];
    for (const layer of [STILL, MOVING]) {
        const tree = new J.BroadPhaseLayer(layer);
        pairs.EnableCollision(layer, MOVING);
        trees.MapObjectToBroadPhaseLayer(layer, tree);
        destroy(tree);
    }
    const settings = Object.assign(new J.JoltSettings(), {
        mMaxBodies: maxBodies,
        mMaxBodyPairs: contacts * 4,
        mMaxContactConstraints: contacts,
        mObjectLayerPairFilter: pairs,
        mBroadPhaseLayerInterface: trees,
        mObjectVsBroadPhaseLayerFilter: new J.ObjectVsBroadPhaseLayerFilterTable(trees, 2, pairs, 2),
    });
    const jolt = new J.JoltInterface(settings);
    destroy(settings);
    return jolt;
}

/** @type {(def: number) => number} */
export function kish_js_jolt_open(def) {
    const [maxBodies, , , user, ...pointers] = words.subarray(def >> 2, (def >> 2) + 7);
    if (!hasRoom(BYTES_A_WORLD + maxBodies * BYTES_A_BODY)) return 0;
    const [canCollide, canHit, addContact] = pointers.map(functionAt);
    const mostContacts = Math.min(Math.max(maxBodies * CONTACTS_A_BODY, 1024), MOST_CONTACTS);
    const jolt = createInterface(maxBodies, mostContacts);
    const system = jolt.GetPhysicsSystem();
    system.SetPhysicsSettings(Object.assign(system.GetPhysicsSettings(), { mPenetrationSlop: floats[(def >> 2) + 2] }));
    const groupAt = (/** @type {number} */ group) => J.wrapPointer(group, J.CollisionGroup).GetGroupID();
    /** @type {any} */
    const world = {
        jolt,
        system,
        bodies: system.GetBodyInterfaceNoLock(),
        locks: system.GetBodyLockInterfaceNoLock(),
        addContact: () => addContact(user),
        reporters: 0,
        steps: 0,
        contacts: 0,
        mostContacts,
        estimate: new J.CollisionEstimationResult(),
        awake: new J.BodyIDVector(),
        pairFilter: Object.assign(new J.GroupFilterJS(), {
            CanCollide: (/** @type {number} */ a, /** @type {number} */ b) => canCollide(user, groupAt(a), groupAt(b)),
        }),
        filters: [
            new J.BroadPhaseLayerFilter(),
            new J.ObjectLayerFilter(),
            Object.assign(new J.BodyFilterJS(), {
                ShouldCollide: (/** @type {number} */ id) => canHit(user, J.HEAP32[id >> 2]),
                ShouldCollideLocked: () => true,
            }),
            new J.ShapeFilter(),
        ],
    };
    world.pairFilter.AddRef();
    world.listener = createListener(world);
    worlds.set(J.getPointer(jolt), world);
    return J.getPointer(jolt);
}

/** @type {(handle: number) => void} */
export function kish_js_jolt_close(handle) {
    const { jolt, estimate, awake, pairFilter, filters, listener } = worlds.get(handle);
    destroy(jolt, estimate, awake, pairFilter, listener, ...filters);
    worlds.delete(handle);
}

/** @type {(handle: number, gravity: number, iterations: number) => void} */
export function kish_js_jolt_tune(handle, gravity, iterations) {
    const { system } = worlds.get(handle);
    system.SetPhysicsSettings(Object.assign(system.GetPhysicsSettings(), { mNumVelocitySteps: iterations }));
    system.SetGravity(vector(gravity >> 2));
}

/** @type {(handle: number) => void} */
export const kish_js_jolt_optimize = (handle) => worlds.get(handle).system.OptimizeBroadPhase();

/**
 * That build does not tell of dropped contacts, so they are counted. Listening costs a call for each, so unless a body
 * reports them that is done only now and then, and for as long as there are too many.
 * @type {(handle: number, seconds: number) => boolean}
 */
export function kish_js_jolt_step(handle, seconds) {
    const world = worlds.get(handle);
    const listens = world.steps++ % STEPS_A_COUNT === 0 || world.reporters || world.contacts > world.mostContacts;
    world.system.SetContactListener(listens ? world.listener : 0);
    world.contacts = 0;
    world.jolt.Step(seconds, 1);
    return world.contacts <= world.mostContacts;
}

/** @type {(handle: number, poses: number) => number} */
export function kish_js_jolt_list_awake(handle, poses) {
    const world = worlds.get(handle);
    world.system.GetActiveBodies(J.EBodyType_RigidBody, world.awake);
    const count = world.awake.size();
    const ids = count && J.getPointer(world.awake.at(0)) >> 2;
    for (let i = 0, at = poses >> 2; i < count; i++, at += 8)
        putPose(at + 1, bodyOf(world, (words[at] = J.HEAP32[ids + i])));
    return count;
}

// Shapes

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

/** By the type's number, but for the scaled one. @type {(at: number) => any} */
function describeShape(at) {
    const [radius, halfHeight, , rounding] = floats.subarray(at + 1);
    const [count, items] = [words[at + 5], words[at + 6] >> 2];
    switch (words[at]) {
        case 0:
            return new J.BoxShapeSettings(vector(at + 1), rounding);
        case 1:
            return new J.SphereShapeSettings(radius);
        case 2:
            return new J.CapsuleShapeSettings(halfHeight, radius);
        case 3:
            return new J.CylinderShapeSettings(halfHeight, radius, rounding);
        case 4: {
            const hull = Object.assign(new J.ConvexHullShapeSettings(), { mMaxConvexRadius: rounding });
            for (let i = 0, points = hull.mPoints; i < count; i++) points.push_back(vector(items + i * 3));
            return hull;
        }
        case 5:
            return describeMesh(items, count, words[at + 8] >> 2, words[at + 7]);
        case 6: {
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
    if (type === 9) return keep(new J.OffsetCenterOfMassShape(shapeAt(inner), vector(at + 1)));
    if (count > 1 && !hasRoom(type === 6 ? count * count * 12 : (count + words[at + 7]) * BYTES_AN_ITEM)) {
        return writeText("it is too large for Jolt's memory in a browser", flaw, FLAW_SIZE) * 0;
    }
    const settings = type === 8 ? undefined : describeShape(at);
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

// Bodies

/** @type {(handle: number, def: number) => number} */
export function kish_js_jolt_add_body(handle, def) {
    const [world, at] = [worlds.get(handle), def >> 2];
    const [isTrigger, isContinuous, canSleep, isAwake, isPicky, reports] = bytes.subarray(def + 108, def + 114);
    const settings = new J.BodyCreationSettings(
        shapeAt(words[at]),
        vector(at + 1),
        quat(at + 4),
        words[at + 8],
        words[at + 8] ? MOVING : STILL,
    );
    Object.assign(settings, {
        mAllowedDOFs: words[at + 9],
        mOverrideMassProperties: J.EOverrideMassProperties_MassAndInertiaProvided,
        mFriction: floats[at + 20],
        mRestitution: floats[at + 21],
        mLinearDamping: floats[at + 22],
        mAngularDamping: floats[at + 23],
        mGravityFactor: floats[at + 24],
        mMaxLinearVelocity: floats[at + 25],
        mMaxAngularVelocity: floats[at + 26],
        mIsSensor: isTrigger,
        mMotionQuality: isContinuous,
        mAllowSleeping: canSleep,
        mUserData: reports,
    });
    const mass = Object.assign(settings.mMassPropertiesOverride, {
        mMass: floats[at + 10],
        mInertia: J.Mat44.prototype.sIdentity(),
    });
    for (let i = 0; i < 3; i++) mass.mInertia.SetColumn3(i, vector(at + 11 + i * 3));
    const body = world.bodies.CreateBody(settings);
    destroy(settings);
    if (!J.getPointer(body)) return NO_BODY;
    const id = body.GetID().GetIndexAndSequenceNumber();
    body.GetCollisionGroup().SetGroupID(id);
    if (isPicky) body.GetCollisionGroup().SetGroupFilter(world.pairFilter);
    world.bodies.AddBody(bodyId(id), isAwake ? ACTIVATE : DONT_ACTIVATE);
    world.reporters += reports;
    return id;
}

/** @type {(handle: number, id: number) => void} */
export function kish_js_jolt_remove_body(handle, id) {
    const world = worlds.get(handle);
    world.reporters -= bodyOf(world, id).GetUserData();
    world.bodies.RemoveBody(bodyId(id));
    world.bodies.DestroyBody(bodyId(id));
}

/** @type {(handle: number, id: number, state: number) => void} */
export function kish_js_jolt_read_body(handle, id, state) {
    const [body, at] = [bodyOf(worlds.get(handle), id), state >> 2];
    putPose(at, body);
    put(at + 7, body.GetLinearVelocity());
    put(at + 10, body.GetAngularVelocity());
    words[at + 13] = body.IsActive();
}

/** @type {(handle: number, id: number, pose: number, seconds: number) => void} */
export function kish_js_jolt_move_body(handle, id, pose, seconds) {
    const place = [bodyId(id), vector(pose >> 2), quat((pose >> 2) + 3)];
    const { bodies } = worlds.get(handle);
    if (seconds) bodies.MoveKinematic(...place, seconds);
    else bodies.SetPositionAndRotation(...place, DONT_ACTIVATE);
}

const PUSHES = [
    "SetLinearVelocity",
    "SetAngularVelocity",
    "AddImpulse",
    "AddAngularImpulse",
    "ActivateBody",
    "DeactivateBody",
];

/** @type {(handle: number, id: number, push: number, value: number) => void} */
export function kish_js_jolt_push_body(handle, id, push, value) {
    const world = worlds.get(handle);
    if (PUSHES[push]) return world.bodies[PUSHES[push]](bodyId(id), vector(value >> 2));
    const box = bodyOf(world, id).GetWorldSpaceBounds();
    box.ExpandBy(vector(value >> 2));
    world.bodies.ActivateBodiesInAABox(box, ...world.filters);
}

// Joints

/** @type {(spring: any, limit: number) => void} */
const setSpring = (spring, limit) =>
    Object.assign(spring, {
        mMode: J.ESpringMode_StiffnessAndDamping,
        mStiffness: floats[limit + 2],
        mDamping: floats[limit + 3],
    });

/** @type {(handle: number, def: number) => number} */
export function kish_js_jolt_add_joint(handle, def) {
    const [world, at] = [worlds.get(handle), def >> 2];
    const [isDistance, limits] = [words[at + 20], at + 21];
    const settings = isDistance ? new J.DistanceConstraintSettings() : new J.SixDOFConstraintSettings();
    settings.mSpace = J.EConstraintSpace_LocalToBodyCOM;
    if (isDistance) {
        Object.assign(settings, {
            mPoint1: vector(at + 2),
            mPoint2: vector(at + 11),
            mMinDistance: floats[limits],
            mMaxDistance: floats[limits + 1],
        });
        setSpring(settings.mLimitsSpringSettings, limits);
    } else {
        settings.mSwingType = J.ESwingType_Pyramid;
        Object.assign(settings, { mPosition1: vector(at + 2), mAxisX1: vector(at + 5), mAxisY1: vector(at + 8) });
        Object.assign(settings, { mPosition2: vector(at + 11), mAxisX2: vector(at + 14), mAxisY2: vector(at + 17) });
        for (let axis = 0, limit = limits; axis < 6; axis++, limit += 4) {
            settings.SetLimitedAxis(axis, floats[limit], floats[limit + 1]);
            if (axis < 3) setSpring(settings.get_mLimitsSpringSettings(axis), limit);
        }
    }
    const joint = settings.Create(bodyOf(world, words[at] | 0), bodyOf(world, words[at + 1] | 0));
    destroy(settings);
    world.system.AddConstraint(joint);
    return J.getPointer(joint);
}

/** @type {(handle: number, joint: number) => void} */
export const kish_js_jolt_remove_joint = (handle, joint) =>
    worlds.get(handle).system.RemoveConstraint(J.wrapPointer(joint, J.Constraint));

// Queries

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
    if (!words[at]) return castRay(world, at, hit);
    const [isSweep, queries, zero] = [
        words[at] === 1,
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

// Characters

/** @type {(pointer: number) => any} */
const characterAt = (pointer) => J.wrapPointer(pointer, J.CharacterVirtual);

/** @type {(handle: number, def: number) => number} */
export function kish_js_jolt_create_character(handle, def) {
    const at = def >> 2;
    const feet = new J.Plane(vector(at + 1), floats[at + 8]);
    const settings = Object.assign(new J.CharacterVirtualSettings(), {
        mShape: shapeAt(words[at]),
        mUp: vector(at + 1),
        mMaxSlopeAngle: floats[at + 4],
        mMass: floats[at + 5],
        mMaxStrength: floats[at + 6],
        mCharacterPadding: floats[at + 7],
        mShapeOffset: vector(at + 1, -floats[at + 7]),
        mSupportingVolume: feet,
        mEnhancedInternalEdgeRemoval: true,
    });
    const character = new J.CharacterVirtual(
        settings,
        J.Vec3.prototype.sZero(),
        J.Quat.prototype.sIdentity(),
        worlds.get(handle).system,
    );
    destroy(feet, settings);
    return J.getPointer(character);
}

/** @type {(character: number) => void} */
export const kish_js_jolt_destroy_character = (character) => destroy(characterAt(character));

/** @type {(handle: number, pointer: number, walk: number, reporter: number) => void} */
export function kish_js_jolt_walk(handle, pointer, walk, reporter) {
    const [world, character, at] = [worlds.get(handle), characterAt(pointer), walk >> 2];
    const context = [...world.filters, world.jolt.GetTempAllocator()];
    character.SetPosition(vector(at));
    character.SetLinearVelocity(vector(at + 3));
    if (!floats[at + 15]) return character.RefreshContacts(...context);
    const settings = Object.assign(new J.ExtendedUpdateSettings(), {
        mWalkStairsStepUp: vector(at + 9),
        mStickToFloorStepDown: vector(at + 12),
    });
    character.ExtendedUpdate(floats[at + 15], vector(at + 6), settings, ...context);
    destroy(settings);
    put(at, character.GetPosition());
    for (let contacts = character.GetActiveContacts(), i = 0; reporter !== NO_BODY && i < contacts.size(); i++) {
        const { mHadCollision, mBodyB, mPosition, mContactNormal, mDistance } = contacts.at(i);
        if (mHadCollision)
            report(world, reporter, mBodyB.GetIndexAndSequenceNumber(), mPosition, mContactNormal, -1, mDistance, 0);
    }
}

/** @type {(pointer: number, ground: number) => void} */
export function kish_js_jolt_read_ground(pointer, ground) {
    const [character, at] = [characterAt(pointer), ground >> 2];
    character.UpdateGroundVelocity();
    words.set([character.GetGroundState(), character.GetGroundBodyID().GetIndexAndSequenceNumber()], at);
    put(at + 2, character.GetGroundNormal());
    put(at + 5, character.GetGroundVelocity());
}
