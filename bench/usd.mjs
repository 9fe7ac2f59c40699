// Times USD loads in a fresh process, so with the plug-in's start. Usage: node bench/usd.mjs [PATTERN]
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { findFile } from "./models.mjs";
import { bundlePeers, peersOf } from "./peers.mjs";
import { inRounds, runKish, runPeer } from "./processes.mjs";
import { record } from "./results.mjs";
import { chosen, ROOT } from "./settings.mjs";

/** @type {(count: number, item: (index: number) => string | number, between?: string) => string} */
const list = (count, item, between = ", ") => Array.from({ length: count }, (_, i) => item(i)).join(between);

/** @type {(side: number) => string} */
function terrain(side) {
    const row = side + 1;
    const corner = (/** @type {number} */ face) => face + Math.floor(face / side);
    return `def Mesh "Terrain" {
        int[] faceVertexCounts = [${list(side * side, () => 4)}]
        int[] faceVertexIndices = [${list(side * side, (i) => [0, 1, row + 1, row].map((k) => corner(i) + k).join())}]
        point3f[] points = [${list(row * row, (i) => `(${i % row}, ${Math.floor(i / row)}, ${Math.sin(i).toFixed(4)})`)}]
    }`;
}

/** @type {(index: number) => string} */
const instance = (index) => `def Xform "I${index}" (instanceable = true; references = </Part>) {
    double3 xformOp:translate = (${index}, 0, 0)
    uniform token[] xformOpOrder = ["xformOp:translate"]
}`;

/** @type {Record<string, () => string>} */
const MADE = {
    "cube.usda": () => 'def Cube "Cube"\n{\n}', // three.js reads a line at a time
    "triangles-500000.usda": () => terrain(500),
    "instances-5000.usda": () => `class "Part" {\ndef Sphere "Ball" {}\n}\n${list(5000, instance, "\n")}`,
    "point-instances-100000.usda": () => `def PointInstancer "Field" {
        rel prototypes = [</Field/Cube>]
        int[] protoIndices = [${list(100000, () => 0)}]
        point3f[] positions = [${list(100000, (i) => `(${i % 300}, 0, ${Math.floor(i / 300)})`)}]
        def Cube "Cube" {}
    }`,
};
const PUBLIC = ["usd/BoxAnimated.usdc", "usd/RiggedFigure.usdz", "usd/RoughnessTest.usdz"];

const rows = chosen(
    [...PUBLIC, ...Object.keys(MADE)].map((file) => ({
        name: `usd-${basename(file)}`,
        file,
        make: MADE[file] && (() => `#usda 1.0\n${MADE[file]()}\n`),
        scene: "load-usd",
        // three.js has no point instancers or references within a layer, and fails on RoughnessTest under Node.
        without: /instances|RoughnessTest/.test(file) ? ["three"] : [],
    })),
);
if (existsSync(join(ROOT, "build/kish-usd"))) {
    await bundlePeers(rows);
    for (const row of rows) {
        const file = await findFile(row);
        if (!file) continue;
        const engines = await inRounds(["kish", ...peersOf(row)], async (engine) => {
            const { load_ms, fault } = await (engine === "kish"
                ? runKish(["kish", "info", file, "--json"])
                : runPeer(engine, { ...row, settings: { file } }));
            return fault ? { fault } : { load_ms };
        });
        record({ table: "files", name: row.name, engines });
    }
} else if (rows.length) {
    console.log("USD is not timed: `make usd` builds its plug-in.");
}
