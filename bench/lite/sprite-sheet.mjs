// As in examples/sprite_sheet.h.
import * as lite from "@babylonjs/lite";

const CLAMP = /** @type {GPUAddressMode} */ ("clamp-to-edge");

/** @type {(engine: lite.EngineContext) => Promise<lite.SpriteAtlas>} */
export async function loadSpriteSheet(engine) {
    const options = { mipMaps: false, invertY: false, addressModeU: CLAMP, addressModeV: CLAMP };
    const texture = await lite.loadTexture2D(engine, "/examples/assets/sprites.png", options);
    return lite.createGridSpriteAtlas(texture, { cellWidthPx: 64, cellHeightPx: 64 });
}
