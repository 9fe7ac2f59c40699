// The gallery's `instance-lattice`, in Babylon Lite.
import * as lite from "@babylonjs/lite";
import { createFinish, createLitScene } from "./props.mjs";

/** @type {(engine: lite.EngineContext, settings: {count: number}) => lite.SceneContext} */
export default (engine, { count }) => {
    let side = 1;
    while (side ** 3 < count) side++;
    const scene = createLitScene(engine, 1, 1.1, side * 5);
    const box = Object.assign(lite.createBox(engine, 1), { material: createFinish(engine, 0.8, 0.4, 0.2) });
    const matrices = new Float32Array(count * 16);
    for (let i = 0; i < count; i++) {
        const cell = [i % side, Math.floor(i / side) % side, Math.floor(i / side / side)];
        matrices.set([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, ...cell.map((step) => step * 2 - side), 1], i * 16);
    }
    lite.setThinInstances(box, matrices, count);
    lite.addToScene(scene, box);

    let step = 0.01;
    lite.onBeforeRender(scene, () => {
        const rise = (step = -step);
        for (let i = 0; i < count; i++) matrices[i * 16 + 13] += rise;
        lite.flushThinInstances(box);
    });
    return scene;
};
