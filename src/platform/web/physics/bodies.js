// Bodies.
import { bytes, floats, words } from "../runtime.js";
import { bodyId, bodyOf, destroy, J, MOVING, NO_BODY, put, putPose, quat, shapeAt, STILL, vector } from "./jolt.js";
import { worlds } from "./worlds.js";

const [ACTIVATE, DONT_ACTIVATE] = [0, 1];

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
