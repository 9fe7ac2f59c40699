// Drawn by Babylon Lite 1.43.1.
import { BASELINE, CLEAR_COLOR, FONTS } from "./lettering.mjs";

export default async ({ lib, engine, url }) => {
    const scene = lib.createSceneContext(engine);
    scene.clearColor = CLEAR_COLOR;
    scene.camera = lib.createArcRotateCamera(-1.1, 1.15, 7, { x: 0, y: 0, z: 0 });
    scene.camera.nearPlane = 0.1;
    lib.addToScene(scene, lib.createDirectionalLight([-1, -2, 1.5], 1));
    const box = Object.assign(lib.createBox(engine, 1), { material: lib.createStandardMaterial() });
    box.position.set(0, 0.5, 0);
    lib.addToScene(scene, box);

    const font = await lib.loadFont(url(`${FONTS}/DejaVuSans.ttf`));
    const add = (words, size, color, options) => {
        const data = lib.createDefaultTextData(font, size, words, color, { maxWidth: size < 1 ? 5 : Infinity });
        lib.addTextRenderableToScene(scene, lib.createTextRenderable(data, options));
    };
    add("Behind", 1.5, [1, 0.8, 0.2, 1], { position: { x: -3.5, y: 1.8 - 1.5 * BASELINE, z: 1.5 } });
    add("Curves stay sharp in perspective, however near they come.", 0.4, [0.5, 0.9, 1, 1], {
        position: { x: -2, y: 0, z: -1 - 0.4 * BASELINE },
        rotationQuaternion: { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 },
    });
    const position = { x: 0.3, y: 0.7 - 0.4 * BASELINE, z: -0.3 };
    add("Out of the box", 0.4, [1, 0.2, 0.3, 1], { position, order: 300 });
    return scene;
};
