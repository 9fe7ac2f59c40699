// A ring of Gaussian splats with harmonics of degree 3, which fills the height of a 1080p picture, and a moving camera.
import { existsSync, writeFileSync } from "node:fs";
import { createRing, encodeCompressedPly } from "../../tools/splats.mjs";

const [CAMERA, WIDTH, HEIGHT] = [[-2, 1.3, 3.4], 1920, 1080];

/** @type {(count: number) => import("../workloads.mjs").Workload} */
function workload(count) {
    const model = `ring-${count}.compressed.ply`;
    const flags = { size: `${WIDTH}x${HEIGHT}`, env: "none", tonemap: "none", camera: CAMERA.join(), target: "0,0,0" };
    return {
        name: `splats-${count}`,
        prepare: () => void (existsSync(model) || writeFileSync(model, encodeCompressedPly(createRing(count, 3)))),
        kish: ["kish", "bench", model, ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value])],
        scene: "splats",
        settings: { model, camera: CAMERA, width: WIDTH, height: HEIGHT },
    };
}

export default [workload(20_000), workload(3_000_000)];
