// The imports of viewer.c, through which the program tells each element what happens.
import { NAMES } from "kish:errors";
import { readText } from "../../src/platform/web/runtime.js";

/**
 * @typedef {object} Ears
 * @property {(message: string, code: string) => void} fail
 * @property {(fraction: number) => void} progress
 * @property {() => void} load
 */

/** By the address of each open Viewer. @type {Map<number, Ears>} */
export const ears = new Map();

/** @type {(viewer: number, isError: number, code: number, message: number) => void} */
export const hear_log = (viewer, isError, code, message) =>
    isError ? ears.get(viewer)?.fail(readText(message), NAMES[code]) : console.warn(readText(message));

/** @type {(engine: number, fraction: number, viewer: number) => void} */
export const hear_progress = (engine, fraction, viewer) => ears.get(viewer)?.progress(fraction);

/** @type {(viewer: number) => void} */
export const hear_load = (viewer) => ears.get(viewer)?.load();
