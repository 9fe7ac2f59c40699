// The makers' WebAssembly build of Jolt. This folder fills platform/jolt.h with it, as native/plugins/jolt.cpp does.
// Structs are read at their address in words. Jolt's getters give borrowed values, good until the same is called again.
import scriptUrl from "jolt-physics/wasm?url";
import wasmUrl from "jolt-physics/jolt-physics.wasm.wasm";
import { floats, writeText } from "../runtime.js";

export const FLAW_SIZE = 200;
export const NO_BODY = -1;
/** The layers. */
export const [STILL, MOVING] = [0, 1];

/** The library. Its own types leave out most of what is set here. @type {any} */
export let J;
/** Values to pass, which are used in turn. @type {{vectors: any[], quat: any, id: any, rest: any}} */
export let spare;
let turn = 0;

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
export function vector(at, factor = 1) {
    const value = spare.vectors[turn++ & 3];
    value.Set(floats[at] * factor, floats[at + 1] * factor, floats[at + 2] * factor);
    return value;
}

/** @type {(at: number) => any} */
export const quat = (at) => (spare.quat.Set(floats[at], floats[at + 1], floats[at + 2], floats[at + 3]), spare.quat);
/** @type {(id: number) => any} */
export const bodyId = (id) => ((J.HEAP32[J.getPointer(spare.id) >> 2] = id), spare.id);
/** @type {(pointer: number) => any} */
export const shapeAt = (pointer) => J.wrapPointer(pointer, J.Shape);
/** @type {(world: any, id: number) => any} */
export const bodyOf = (world, id) =>
    id === NO_BODY ? J.JoltInterface.prototype.sGetFixedToWorldBody() : world.locks.TryGetBody(bodyId(id));
/** @type {(...objects: any[]) => void} */
export const destroy = (...objects) => objects.forEach((object) => J.destroy(object));
/** That build ends the program if it outgrows its heap. @type {(size: number) => boolean} */
export const hasRoom = (size) => J.JoltInterface.prototype.sGetFreeMemory() > size;

/** Copies a vector or a quaternion. @type {(at: number, value: any, count?: number, factor?: number) => void} */
export function put(at, value, count = 3, factor = 1) {
    for (let i = 0, from = J.getPointer(value) >> 2; i < count; i++) floats[at + i] = J.HEAPF32[from + i] * factor;
}

/** @type {(at: number, body: any) => void} */
export function putPose(at, body) {
    put(at, body.GetPosition());
    put(at + 3, body.GetRotation(), 4);
}
