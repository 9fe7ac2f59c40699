// A peer's scene on a page's canvas.
import { installKtx2Decoder } from "../web/references/ktx2.mjs";
import { timeFirstFrame } from "./peer-loop.mjs";

/** @typedef {import("./peer-loop.mjs").Driver} Driver */

/** @type {(open: Driver, script: unknown, settings: object) => Promise<number>} */
async function drawFirstFrame(open, script, settings) {
    installKtx2Decoder("/node_modules/@babylonjs/core/assets/Basis");
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const session = await open(Object.assign(canvas, { width: innerWidth, height: innerHeight }), script);
    Object.assign(globalThis, { session, loadMs: await timeFirstFrame(session, { settings }) });
    return performance.now();
}

/** Gives the page its `session` and `loadMs`, and `firstFrame` as web/harness/first_frame.js does. @type {typeof drawFirstFrame} */
export const showScene = (open, script, settings) =>
    Object.assign(globalThis, { firstFrame: drawFirstFrame(open, script, settings) }).firstFrame;
