// Times USD loads in a fresh process, so with the plug-in's start, and prints a table.
// Usage: node bench/usd.mjs [PATTERN]. ROUNDS changes the default.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const ROOT = join(import.meta.dirname, "..");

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
    "cube.usda": () => 'def Cube "Cube" {}',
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

/** @type {(path: string) => number} */
const loadTime = (path) =>
    JSON.parse(execFileSync(join(ROOT, "build/kish"), ["info", path, "--json"]).toString()).load_ms;

const names = [...PUBLIC, ...Object.keys(MADE)].filter((name) => new RegExp(process.argv[2] ?? "").test(name));
if (existsSync(join(ROOT, "build/kish-usd"))) {
    mkdirSync(join(ROOT, "build/bench"), { recursive: true });
    console.log("| USD file | KB | Kish, ms |\n|---|---:|---:|");
    for (const name of names) {
        const path = join(ROOT, name in MADE ? "build/bench" : "../shared/assets", name);
        if (name in MADE) writeFileSync(path, `#usda 1.0\n${MADE[name]()}\n`);
        if (!existsSync(path)) continue;
        const median = Array.from({ length: ROUNDS }, () => loadTime(path)).sort((a, b) => a - b)[ROUNDS >> 1];
        console.log(`| ${basename(name)} | ${Math.round(statSync(path).size / 1000)} | ${median.toFixed(1)} |`);
    }
} else if (names.length) {
    console.log("USD is not timed: `make usd` builds its plug-in.");
}
