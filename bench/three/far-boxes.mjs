// The gallery's `scene201-high-precision-jitter-hpm-on`. The boxes are one batch, and it is the batch that is far away.
import { Mesh } from "three/webgpu";
import { colorOf, createBatch, createBox, createGround, paint, placing } from "./props.mjs";
import { Stage } from "./stage.mjs";

const FAR = 5e6;

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    renderer.highPrecision = true;
    const side = Math.max(Math.ceil(Math.sqrt(count)), 5);
    const orbit = {
        alpha: Math.PI / 4,
        beta: Math.PI / 3,
        radius: side * 5,
        target: [FAR, 1, FAR],
        near: 0.5,
        far: 500,
    };
    const stage = new Stage(renderer, orbit).addSky(0.4);
    stage.background.setRGB(0.05, 0.05, 0.08);
    stage.addSun([-0.4, -1, -0.2], Math.PI);
    const geometry = createBox();
    const boxes = Array.from({ length: side * side }, (_, i) => {
        const [x, z] = [Math.floor(i / side), i % side];
        const color = colorOf([0.3 + (x % 5) * 0.15, 0.4, 0.3 + (z % 5) * 0.15]);
        return { geometry, color, matrix: placing([x * 4 - (side - 1) * 2, 1, z * 4 - (side - 1) * 2]) };
    });
    const orange = Object.assign(paint([0.9, 0.5, 0.2], 0.6 * 0.3), { emissive: colorOf([0.1, 0.05, 0.02]) });
    stage.place(createBatch(paint([1, 1, 1], 0.4 * 0.3), boxes), [FAR, 0, FAR]);
    stage.place(new Mesh(createGround(40), paint([0.25, 0.25, 0.3], 0.3)), [FAR, 0, FAR]);
    stage.place(new Mesh(createBox().scale(0.8, 4, 0.8), orange), [FAR, 2, FAR]);
    return stage.freezeAll();
};
