// A ring of Gaussian splats with harmonics of degree 3, which fills the height of a 1080p picture, and a moving camera.
import { existsSync, writeFileSync } from "node:fs";
import { createRing, encodeCompressedPly, encodeSpz } from "../../tools/splats.mjs";
import { viewed } from "../viewed.mjs";

const [CAMERA, WIDTH, HEIGHT] = [[-2, 1.3, 3.4], 1920, 1080];

/** @type {(count: number) => import("../workloads.mjs").Workload} */
function workload(count) {
    const [model, spz] = [`ring-${count}.compressed.ply`, `ring-${count}.spz`];
    const row = viewed(`splats-${count}`, model, CAMERA);
    return {
        name: row.name,
        prepare() {
            if (existsSync(spz)) return;
            const ring = createRing(count, 3);
            writeFileSync(model, encodeCompressedPly(ring));
            writeFileSync(spz, encodeSpz(ring, 3));
        },
        kish: [...row.kish, "--size", `${WIDTH}x${HEIGHT}`],
        scene: "splats",
        settings: { model, spz, camera: CAMERA, width: WIDTH, height: HEIGHT },
    };
}

export default [workload(20_000), workload(1_000_000)];
