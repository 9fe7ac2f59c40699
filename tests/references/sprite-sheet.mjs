// As in examples/sprite_sheet.h, on Babylon.js's sprite managers.
import { ASSETS } from "./shared.mjs";

export const [WHEEL, TREE, FLAG, GLOW, RING] = [0, 4, 5, 6, 7];
export const SHEET = `${ASSETS}/sprites.png`;
export const SECONDS = 0.048;

const STEPS = [3518319155, 2882110345, 2360945575];
export const scatter = (index, axis) => (Math.imul(index, STEPS[axis]) >>> 16) / 65536;

/** Gives a function that adds a sprite to a new manager. Its `rotation` is clockwise. */
export function createLayer(lib, scene, settings = {}) {
    const manager = new lib.SpriteManager("layer", null, 400, 64, scene, 0);
    manager.texture = new lib.Texture(SHEET, scene, true, false, lib.Texture.BILINEAR_SAMPLINGMODE);
    manager.texture.anisotropicFilteringLevel = 1; // as an atlas's default sampler has it
    Object.assign(manager, { disableDepthWrite: true }, settings);
    return (cellIndex, position, size, { rotation = 0, color = [1, 1, 1, 1], ...rest } = {}) =>
        Object.assign(new lib.Sprite("sprite", manager), rest, {
            cellIndex,
            position: lib.Vector3.FromArray(position),
            size,
            angle: -rotation,
            color: lib.Color4.FromArray(color),
        });
}

/** A scene whose point [x, -y, 0] is the stage's x and y. */
export function openStage(lib, engine) {
    const scene = new lib.Scene(engine);
    scene.clearColor = new lib.Color4(0.25, 0.3, 0.4, 1);
    const camera = new lib.FreeCamera("camera", new lib.Vector3(0, 0, -10), scene);
    const edges = { orthoLeft: 0, orthoRight: 640, orthoTop: 0, orthoBottom: -360 };
    Object.assign(camera, { mode: lib.Camera.ORTHOGRAPHIC_CAMERA }, edges);
    return scene;
}
