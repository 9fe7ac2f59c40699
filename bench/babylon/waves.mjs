// The gallery's `waves`, in Babylon.js.
import * as lib from "@babylonjs/core";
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

    const poses = [0, 0.1].map((shift) => {
        const positions = Float32Array.from(sheets[0].getVerticesData("position") ?? []);
        const normals = new Float32Array(positions.length);
        for (let at = 0; at < positions.length; at += 3) {
            const phase = positions[at] * 12 + shift;
            positions[at + 1] = 0.05 * Math.sin(phase);
            new lib.Vector3(-0.6 * Math.cos(phase), 1, 0).normalize().toArray(normals, at);
        }
        return { positions, normals };
    });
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
