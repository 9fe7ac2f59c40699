// The cloud of the gallery's `billboards`, in Babylon.js, at the world's zero. Its sprites leave sorting to their user.
import * as lib from "@babylonjs/core";
import { scatter } from "../scatter.mjs";
import { createScene, orbitOf } from "./props.mjs";
import { createLayer } from "./sprite-sheet.mjs";

const [STEPS, FURTHEST] = [65536, 24];

/** A counting sort, from far to near. @type {(sprites: lib.Sprite[]) => (view: lib.Matrix) => void} */
function createSorter(sprites) {
    const unsorted = [...sprites];
    const [keys, starts] = [new Uint16Array(sprites.length), new Uint32Array(STEPS + 1)];
    return ({ m }) => {
        starts.fill(0);
        for (let i = 0; i < keys.length; i++) {
            const { x, y, z } = unsorted[i].position;
            keys[i] = (1 - (x * m[2] + y * m[6] + z * m[10] + m[14]) / FURTHEST) * STEPS;
            starts[keys[i] + 1]++;
        }
        for (let key = 1; key < STEPS; key++) starts[key] += starts[key - 1];
        for (let i = 0; i < keys.length; i++) sprites[starts[keys[i]]++] = unsorted[i];
    };
}

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    const scene = createScene(engine, -1, 1.15, 12, { minZ: 0.5, maxZ: 500 });
    const camera = orbitOf(scene);
    camera.target.y = 1;
    scene.clearColor.set(0.05, 0.05, 0.08, 1);
    const cloud = createLayer(scene, count);
    for (let i = 0; i < count; i++) {
        const sprite = new lib.Sprite("sprite", cloud);
        Object.assign(sprite, { cellIndex: i % 2 ? 7 : i % 4, size: count > 1000 ? 0.03 : 1, angle: -(i % 7) });
        sprite.position.set(scatter(i, 0) * 6 - 3, scatter(i, 1) * 2 + 1.5, scatter(i, 2) * 6 - 3);
        sprite.color.a = 0.8;
    }
    const sort = createSorter(cloud.sprites);
    scene.onBeforeRenderObservable.add(() => sort(camera.getViewMatrix()));
    return scene;
};
