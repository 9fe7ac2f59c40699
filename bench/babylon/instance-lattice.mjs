// The gallery's `instance-lattice`, in Babylon.js.
import * as lib from "@babylonjs/core";
import { createFinish, createLitScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    let side = 1;
    while (side ** 3 < count) side++;
    const scene = createLitScene(engine, 1, 1.1, side * 5);
    const box = place(lib.CreateBox("box", {}, scene), createFinish(scene, [0.8, 0.4, 0.2]));
    const matrices = new Float32Array(count * 16);
    for (let i = 0; i < count; i++) {
        const [x, y, z] = [i, i / side, i / side / side].map((cell) => (Math.floor(cell) % side) * 2 - side);
        matrices.set([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1], i * 16);
    }
    Object.assign(box, { doNotSyncBoundingInfo: true, alwaysSelectAsActiveMesh: true });
    box.thinInstanceSetBuffer("matrix", matrices, 16, false);

    let step = 0.01;
    scene.onBeforeRenderObservable.add(() => {
        const rise = (step = -step);
        for (let i = 0; i < count; i++) matrices[i * 16 + 13] += rise;
        box.thinInstanceBufferUpdated("matrix");
    });
    return snapshot(scene);
};
