// Draws each case of ASSETS/parity/cases.json with `kish render`, and holds it to Babylon.js's picture.
// Usage: node tools/conformance.mjs ASSETS [PATTERN]
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { readPng, rmse } from "./png.mjs";

/** @typedef {{name: string, model: string, args: string[]}} Case */

const MAX_RMSE = 1;
const AT_ONCE = 2;
const BUILD = resolve(import.meta.dirname, "../build");

// Where Babylon.js departs from glTF, as docs/loading.md tells. Each is held to the difference that this makes.
const DEPARTURES = new Map([
    ["sample-AnimationPointer", 5.4],
    ["sample-DispersionTest", 7.9],
    ["sample-IridescenceSuzanne", 3.8],
]);

const [assets, pattern = ""] = process.argv.slice(2);
if (!assets) {
    console.error("Usage: make conformance ASSETS=dir [ONLY=pattern]");
    process.exit(2);
}
const folder = resolve(assets, "parity");
const cases = /** @type {Case[]} */ (JSON.parse(readFileSync(`${folder}/cases.json`, "utf8"))).filter(({ name }) =>
    new RegExp(pattern).test(name),
);
mkdirSync(`${BUILD}/conformance`, { recursive: true });

/** @type {(entry: Case) => Promise<number>} */
async function measure({ name, model, args }) {
    const picture = `${BUILD}/conformance/${name}.png`;
    await promisify(execFile)(`${BUILD}/kish`, ["render", model, ...args, "--adapter", "software", "-o", picture], {
        cwd: folder,
        timeout: 120_000,
    });
    return rmse(readPng(picture), readPng(`${folder}/references/${name}.png`));
}

/** @type {number[]} */
const errors = [];
let failures = 0;
const queue = cases.values();

async function work() {
    for (const entry of queue) {
        const error = await measure(entry).catch((failure) => {
            console.log(`${entry.name}: ${failure.stderr?.trim() || failure.message}`);
            return Infinity;
        });
        const passed = error < (DEPARTURES.get(entry.name) ?? MAX_RMSE);
        if (error >= MAX_RMSE)
            console.log(
                `${entry.name}: RMSE ${error.toFixed(2)}, ${passed ? "as Babylon.js departs from glTF" : "FAILED"}`,
            );
        failures += Number(!passed);
        errors.push(error);
    }
}

await Promise.all(Array.from({ length: AT_ONCE }, work));
const median = errors.sort((a, b) => a - b)[errors.length >> 1] ?? NaN;
const matched = errors.filter((error) => error < MAX_RMSE).length;
console.log(`${matched} of ${cases.length} within RMSE ${MAX_RMSE}, median ${median.toFixed(3)}; ${failures} failed`);
process.exitCode = cases.length && !failures ? 0 : 1;
