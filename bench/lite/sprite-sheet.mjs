// As in examples/sprite_sheet.h.
import { join } from "node:path";
import * as lite from "@babylonjs/lite";
import { readPng } from "../../tools/png.mjs";

const STEPS = [3518319155, 2882110345, 2360945575];

/** @type {(index: number, axis: number) => number} */
export const scatter = (index, axis) => (Math.imul(index, STEPS[axis]) >>> 16) / 65536;

/** @type {(engine: lite.EngineContext) => lite.SpriteAtlas} */
export function loadSpriteSheet(engine) {
    const { width, height, data } = readPng(join(import.meta.dirname, "../../examples/assets/sprites.png"));
    const filters = /** @type {const} */ ({ minFilter: "linear", magFilter: "linear" });
    const texture = lite.createTexture2DFromPixels(engine, new Uint8Array(data), width, height, filters);
    return lite.createGridSpriteAtlas(texture, { cellWidthPx: 64, cellHeightPx: 64 });
}
