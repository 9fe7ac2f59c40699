// What examples/wall.h makes, in Babylon.js.
import * as lib from "@babylonjs/core";
import { layOutWall } from "../wall.mjs";
import { createScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

/**
 * @typedef {object} Look
 * @property {lib.Material} material
 * @property {import("./block.mjs").Block} block its first value is the phase
 */

/** @type {(engine: lib.WebGPUEngine, count: number, createLook: (scene: lib.Scene, index: number, color: number[]) => Look) => lib.Scene} */
export function buildWall(engine, count, createLook) {
    const { radius, segments, balls } = layOutWall(count);
    const scene = createScene(engine, -1.7, 1.45, radius);
    const blocks = balls.map(({ position, color }, i) => {
        const { material, block } = createLook(scene, i, color);
        place(lib.CreateSphere("ball", { segments }, scene), material, position);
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
