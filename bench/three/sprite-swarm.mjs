import { InstancedBufferAttribute, OrthographicCamera } from "three/webgpu";
import { scatter } from "../scatter.mjs";
import { createSprites } from "./sprite-sheet.mjs";
import { Stage } from "./stage.mjs";

export const rendererOptions = { antialias: false, depth: false }; // as Kish draws 2D

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { count }) => {
    const stage = new Stage(renderer, { alpha: 0, beta: 0, radius: 0 });
    Object.assign(stage, { camera: new OrthographicCamera(0, 640, 0, -360, -1, 1), turn() {} });
    stage.scene.matrix.identity();
    stage.background.setRGB(0.25, 0.3, 0.4);
    const values = new Float32Array(count * 4);
    for (let i = 0; i < count; i++) values.set([scatter(i, 0) * 640, scatter(i, 1) * -360, 0, -(i % 7)], i * 4);
    const places = new InstancedBufferAttribute(values, 4);
    const frames = new InstancedBufferAttribute(
        Float32Array.from({ length: count }, (_, i) => i % 8),
        1,
    );
    stage.place(await createSprites(places, frames, count > 1000 ? 2 : 36));
    stage.advance = (seconds) => {
        for (let i = 0; i < count; i++) {
            const x = values[i * 4] + (20 + (i % 64)) * seconds;
            values[i * 4] = x > 640 ? x - 640 : x;
            values[i * 4 + 3] -= seconds;
        }
        places.needsUpdate = true;
    };
    return stage.freezeAll();
};
