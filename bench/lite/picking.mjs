// The gallery's `picking`, in Babylon Lite.
import * as lite from "@babylonjs/lite";
import { createFinish, createLitScene } from "./props.mjs";

const SIDE = 32;

/** @type {(a: number[], b: number[]) => number[]} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(v: number[], length: number) => number[]} */
const ofLength = (v, length) => v.map((part) => (part * length) / Math.hypot(...v));

/** @type {(point: number[], y: number[]) => number[]} */
function standOn(point, y) {
    const x = cross(Math.abs(y[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0], y);
    const at = point.map((part, axis) => part + y[axis] / 2);
    return [...ofLength(x, 0.2), 0, ...y, 0, ...ofLength(cross(x, y), 0.2), 0, ...at, 1];
}

/** @type {(engine: lite.EngineContext, settings: {count: number}) => lite.SceneContext} */
export default (engine, { count }) => {
    const scene = createLitScene(engine, -1.2, 1, 30);
    const material = createFinish(engine, 0.6, 0.6, 0.6);
    lite.addToScene(scene, Object.assign(lite.createSphere(engine, { diameter: 9, segments: 128 }), { material }));
    for (let i = 0; i < SIDE * SIDE; i++) {
        const box = Object.assign(lite.createBox(engine, 0.9), { material });
        box.position.set((i % SIDE) - SIDE / 2, (i % 7) * 0.1, Math.floor(i / SIDE) - SIDE / 2);
        lite.addToScene(scene, box);
    }
    const pins = Object.assign(lite.createBox(engine, 1), { material: createFinish(engine, 1, 0.2, 0) });
    const matrices = new Float32Array(count * 16);
    pins.pickable = false;
    lite.setThinInstances(pins, matrices, count);
    lite.addToScene(scene, pins);

    const picker = lite.createGpuPicker(scene);
    lite.enableDetailedPicking(picker);
    lite.onBeforeRender(scene, () => {
        void lite.pickAsync(picker, 300, 250);
        matrices.fill(0);
        for (let i = 0; i < count; i++) {
            const [reach, turn] = [(14 * (i + 0.5)) / count, i * 2.4];
            const [x, y, z] = ofLength([Math.cos(turn) * reach, -20, Math.sin(turn) * reach], 1);
            const hit = lite.pickWithRayPrecise(scene, { origin: [0, 20, 0], direction: [x, y, z], length: 1000 });
            const normal = hit.pickedPoint && lite.getPickedNormal(hit, true);
            if (hit.pickedPoint && normal) matrices.set(standOn(hit.pickedPoint, normal), i * 16);
        }
        lite.flushThinInstances(pins);
    });
    return scene;
};
