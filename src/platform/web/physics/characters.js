// Characters.
import { floats, words } from "../runtime.js";
import { destroy, J, NO_BODY, put, shapeAt, vector } from "./jolt.js";
import { report, worlds } from "./worlds.js";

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
