// What examples/wall.h makes, in Babylon.js.
import * as lib from "@babylonjs/core";
import { createScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

/**
 * @typedef {object} Look
 * @property {lib.Material} material
 * @property {import("./block.mjs").Block} block its first value is the phase
 */

/** @type {(engine: lib.WebGPUEngine, count: number, createLook: (scene: lib.Scene, index: number, color: number[]) => Look) => lib.Scene} */
export function buildWall(engine, count, createLook) {
    const rows = Math.ceil(Math.sqrt(count / 2));
    const columns = rows * 2;
    const scene = createScene(engine, -1.7, 1.45, rows * 1.9);
    const blocks = Array.from({ length: count }, (_, i) => {
        const { material, block } = createLook(scene, i, [((i % 5) + 1) / 5, ((i % 3) + 1) / 3, (i % 7) / 7]);
        const [x, y] = [(i % columns) - (columns - 1) / 2, Math.floor(i / columns) - (rows - 1) / 2];
        place(lib.CreateSphere("ball", { segments: count > 100 ? 3 : 24 }, scene), material, [x * 1.2, y * 1.2, 0]);
        return block;
    });
    let time = 0;
    scene.onBeforeRenderObservable.add(() => {
        time += 1 / 64;
        for (let i = 0; i < count; i++) {
            blocks[i].values[0] = time + (i % 16);
            blocks[i].upload();
        }
    });
    return snapshot(scene);
}
