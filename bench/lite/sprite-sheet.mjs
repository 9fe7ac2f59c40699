// As in examples/sprite_sheet.h.
import * as lite from "@babylonjs/lite";

const CLAMP = /** @type {GPUAddressMode} */ ("clamp-to-edge");
const STEPS = [3518319155, 2882110345, 2360945575];

/** @type {(index: number, axis: number) => number} */
export const scatter = (index, axis) => (Math.imul(index, STEPS[axis]) >>> 16) / 65536;

/** @type {(engine: lite.EngineContext) => Promise<lite.SpriteAtlas>} */
export async function loadSpriteSheet(engine) {
    const options = { mipMaps: false, invertY: false, addressModeU: CLAMP, addressModeV: CLAMP };
    const texture = await lite.loadTexture2D(engine, "/examples/assets/sprites.png", options);
    return lite.createGridSpriteAtlas(texture, { cellWidthPx: 64, cellHeightPx: 64 });
}
