// As in examples/sprite_sheet.h.
import * as lib from "@babylonjs/core";

const SHEET = "/examples/assets/sprites.png";

/** @type {(scene: lib.Scene, capacity: number) => lib.SpriteManager} */
export function createLayer(scene, capacity) {
    const layer = new lib.SpriteManager("layer", "", capacity, 64, scene, 0);
    layer.texture = new lib.Texture(SHEET, scene, true, false, lib.Texture.BILINEAR_SAMPLINGMODE);
    layer.texture.anisotropicFilteringLevel = 1;
    layer.disableDepthWrite = true; // or each sprite is drawn twice
    return layer;
}
