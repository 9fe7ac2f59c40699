// Joints.
import { floats, words } from "../runtime.js";
import { bodyOf, destroy, J, vector } from "./jolt.js";
import { worlds } from "./worlds.js";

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
