// The gallery's `cascaded-shadows`, in Babylon.js.
import * as lib from "@babylonjs/core";
import { addSky, addSun, bob, createPaint, createScene, place } from "./props.mjs";
import { rebind, snapshot } from "./speed.mjs";

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    const side = Math.ceil(Math.sqrt(count));
    const width = side * 3;
    const scene = createScene(engine, 1, 1.25, width * 0.4, { minZ: 1, maxZ: width * 1.2 });
    addSky(scene, 0.3);
    const generator = new lib.CascadedShadowGenerator(1024, addSun(scene, 0.7, [0.6, -1, 0.2]));
    const ground = lib.CreateGround("ground", { width: width + 6, height: width + 6 }, scene);
    place(ground, createPaint(scene, [1, 1, 1])).receiveShadows = true;

    const materials = Array.from({ length: 20 }, (_, i) =>
        createPaint(scene, [((i % 5) + 1) / 5, ((i % 7) + 1) / 7, ((i % 3) + 1) / 3]),
    );
    const blocks = Array.from({ length: count }, (_, i) => {
        const block = lib.CreateBox("block", { size: 0.6 + (0.6 * i) / count }, scene);
        generator.addShadowCaster(block);
        const position = [(i % side) * 3 - width / 2, 1 + (i % 7) / 4, Math.floor(i / side) * 3 - width / 2];
        return place(block, materials[i % materials.length], position);
    });
    Object.assign(generator, { stabilizeCascades: true, depthClamp: false, freezeShadowCastersBoundingInfo: true });
    bob(scene, blocks);
    return snapshot(scene, () => rebind(ground)); // the cascades follow the camera
};
