// The gallery's `waves`, in Babylon.js.
import * as lib from "@babylonjs/core";
import { ripples } from "../ripples.mjs";
import { addSun, createPaint, createScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    const side = Math.ceil(Math.sqrt(count));
    const scene = createScene(engine, -1.2, 1, side * 1.6);
    addSun(scene, 1, [1, -1, 0.5]);
    const material = createPaint(scene, [1, 1, 1]);
    const options = { subdivisions: Math.floor(512 / side) - 1, updatable: true };
    const sheets = Array.from({ length: count }, (_, i) => {
        const [x, z] = [i % side, Math.floor(i / side)].map((cell) => (cell - (side - 1) / 2) * 1.1);
        return place(lib.CreateGround("sheet", options, scene), material, [x, 0, z]);
    });

    const poses = ripples(sheets[0].getVerticesData("position") ?? []);
    let frame = 0;
    scene.onBeforeRenderObservable.add(() => {
        const { positions, normals } = poses[frame++ % poses.length];
        for (const sheet of sheets) {
            sheet.getVertexBuffer("position")?.updateDirectly(positions, 0);
            sheet.getVertexBuffer("normal")?.updateDirectly(normals, 0);
        }
    });
    return snapshot(scene);
};
