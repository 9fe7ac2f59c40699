// Worlds, their steps and their contacts.
import { floats, functionAt, words } from "../runtime.js";
import { bodyOf, destroy, hasRoom, J, MOVING, put, putPose, STILL, vector } from "./jolt.js";

const CONTACTS_A_BODY = 8;
const [LEAST_CONTACTS, MOST_CONTACTS] = [1024, 16384];
// That build ends the program if a step needs more scratch than this. A body's share allows for one joint.
const [SCRATCH, SCRATCH_A_CONTACT, SCRATCH_A_BODY] = [10.35e6, 528, 200];
const [BYTES_A_WORLD, BYTES_A_BODY] = [28e6, 500];
const STEPS_A_COUNT = 16;

/** By their handles. @type {Map<number, any>} */
export const worlds = new Map();

/** @type {(world: any, a: number, b: number, point: any, normal: any, sign: number, distance: number, impulse: number) => void} */
export function report(world, a, b, point, normal, sign, distance, impulse) {
    const at = world.addContact() >> 2;
    if (!at) return;
    words.set([a, b], at);
    put(at + 2, point);
    put(at + 5, normal, 3, sign);
    floats.set([distance, impulse], at + 8);
}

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
    const room = Math.min(Math.floor((SCRATCH - maxBodies * SCRATCH_A_BODY) / SCRATCH_A_CONTACT), MOST_CONTACTS);
    if (room < LEAST_CONTACTS || !hasRoom(BYTES_A_WORLD + maxBodies * BYTES_A_BODY)) return 0;
    const [canCollide, canHit, addContact] = pointers.map(functionAt);
    const mostContacts = Math.min(Math.max(maxBodies * CONTACTS_A_BODY, LEAST_CONTACTS), room);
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
