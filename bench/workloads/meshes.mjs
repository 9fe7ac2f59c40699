// Many meshes in a lattice, made in code or read from a glTF file. bench/scenes and lattice-files.mjs describe each.
import { writeFileSync } from "node:fs";
import { counted } from "../counted.mjs";
import { glassFile, morphingFile, movingFile, texturedFile } from "../lattice-files.mjs";
import { lattice } from "../lattice.mjs";
import { viewed } from "../viewed.mjs";

/** @typedef {import("../workloads.mjs").Workload} Workload */

/** @type {(scene: string, counts: number[]) => Workload[]} */
const inCode = (scene, counts) =>
    counts.map((count) => ({ ...counted(scene, scene, count), kish: ["kish-workload", scene, "--count", `${count}`] }));

/** @type {(kind: string, write: (count: number) => Buffer, counts: number[]) => Workload[]} */
const fromFile = (kind, write, counts) =>
    counts.map((count) => {
        const { alpha, beta, radius } = lattice(count).camera;
        const model = `${kind}-${count}.glb`;
        return {
            ...viewed(`${kind}-${count}`, model, [alpha, beta, radius]),
            prepare: () => writeFileSync(model, write(count)),
        };
    });

export default [
    ...inCode("still", [100, 10000]),
    counted("moving", "meshes", 10),
    counted("moving", "meshes", 4000),
    // Lite takes minutes to set up this many.
    { ...counted("moving", "meshes", 100000), without: ["lite"] },
    ...fromFile("gltf-moving", movingFile, [100, 4000]),
    ...inCode("chains", [100, 4000]),
    ...fromFile("textured", texturedFile, [100, 1000]),
    // The gloss that three.js takes from the sky costs 11 on each covered pixel, and the spheres cover nearly all.
    ...inCode("offscreen", [216, 4096]).map((row) => ({ ...row, maxRmse: { three: 13 } })),
    // The picture is nearly of one colour, and three.js gives it a gloss from the sky.
    ...inCode("overdraw", [4, 40]).map((row) => ({ ...row, maxRmse: { three: 8 } })),
    ...inCode("translucent", [100, 4000]),
    ...inCode("churn", [100, 4000]),
    ...inCode("edits", [100, 4000]),
    ...fromFile("morphs", morphingFile, [8, 216]),
    // Lite has transmission only under an environment.
    ...fromFile("glass", glassFile, [100, 1000]).map((row) => ({ ...row, without: ["lite"] })),
];
