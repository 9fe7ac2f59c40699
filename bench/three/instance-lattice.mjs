import { InstancedMesh } from "three/webgpu";
import { createBox, finish, placing } from "./props.mjs";
import { Stage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    let side = 1;
    while (side ** 3 < count) side++;
    const stage = new Stage(renderer, { alpha: 1, beta: 1.1, radius: side * 5 }).addSky();
    const boxes = stage.place(new InstancedMesh(createBox(), finish([0.8, 0.4, 0.2]), count));
    boxes.frustumCulled = false;
    for (let i = 0; i < count; i++) {
        const cell = [i % side, Math.floor(i / side) % side, Math.floor(i / side / side)];
        boxes.setMatrixAt(i, placing(cell.map((step) => step * 2 - side)));
    }
    let step = 0.01;
    stage.advance = () => {
        const [rise, matrices] = [(step = -step), boxes.instanceMatrix.array];
        for (let i = 0; i < count; i++) matrices[i * 16 + 13] += rise;
        boxes.instanceMatrix.needsUpdate = true;
    };
    return stage.freezeAll();
};
