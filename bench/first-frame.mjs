// Times models from the call that loads them until the GPU has drawn them, each in a fresh process, beside Babylon Lite
// on Dawn. Usage: node bench/first-frame.mjs [PATTERN]. ROUNDS changes the default.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { readPng, rmse } from "../tools/png.mjs";
import { printTable } from "../web/table.mjs";
import { findModels } from "./models.mjs";

/** @typedef {{first_frame_ms: number, peak_kb: number, adapter: string}} Timing */

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const ROOT = join(import.meta.dirname, "..");
const env = { ...process.env, LD_LIBRARY_PATH: join(ROOT, ".toolchain/native/lib") }; // Dawn gets Kish's drivers
const ENGINES = [
    [join(ROOT, "build/kish-first-frame-time")],
    [process.execPath, join(ROOT, "bench/lite-first-frame.mjs")],
];
const pictureOf = (/** @type {number} */ engine) => join(ROOT, `build/bench/first-frame-${engine}.png`);

/** The median round of each engine. @type {(path: string, engines: string[][]) => Timing[]} */
function measure(path, engines) {
    const rounds = Array.from({ length: ROUNDS + 1 }, () =>
        engines.map(([program, ...args], i) => {
            const output = execFileSync(program, [...args, path, pictureOf(i)], { env, stdio: "pipe", timeout: 600e3 });
            return /** @type {Timing} */ (JSON.parse(output.toString().trim().split("\n").pop() ?? ""));
        }),
    ).slice(1); // the first only fills the driver's shader cache
    return engines.map(
        (_, i) => rounds.map((it) => it[i]).sort((a, b) => a.first_frame_ms - b.first_frame_ms)[ROUNDS >> 1],
    );
}

/** The pixels that are not the background. @type {(picture: import("../tools/png.mjs").Picture) => number} */
const countCovered = ({ data }) =>
    data.filter((_, i) => i % 4 === 0 && [0, 1, 2].some((k) => Math.abs(data[i + k] - data[k]) > 1)).length;

/** @type {(kish: Timing, lite: Timing) => string[]} */
function compare(kish, lite) {
    const [ours, theirs] = [readPng(pictureOf(0)), readPng(pictureOf(1))];
    // Dawn gives the device's name in lower case, with dashes.
    const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[^a-z0-9]/g, "");
    if (!letters(kish.adapter).startsWith(letters(lite.adapter))) throw new Error(`Lite ran on ${lite.adapter}`);
    // Lite shades rough metal unlike Babylon.js, so it is the outlines that must agree.
    const [covered, wanted] = [ours, theirs].map(countCovered);
    if (!(Math.abs(covered - wanted) < wanted / 50)) throw new Error("the pictures in build/bench differ");
    const error = rmse(ours, theirs);
    return [
        lite.first_frame_ms.toFixed(0),
        `${(lite.first_frame_ms / kish.first_frame_ms).toFixed(1)}x`,
        error.toFixed(2),
    ];
}

/** @type {Map<string | undefined, Timing>} */
const timings = new Map();
const rows = findModels(process.argv[2] ?? "").map(({ name, path, tenfoldOf }) => {
    const alone = tenfoldOf;
    const [kish, lite] = measure(path, ENGINES.slice(0, alone ? 1 : 2));
    timings.set(name, kish);
    const tenth = timings.get(tenfoldOf);
    const growth = (/** @type {"first_frame_ms" | "peak_kb"} */ key) =>
        tenth ? ` (${(kish[key] / tenth[key]).toFixed(1)}x)` : "";
    return [
        name,
        kish.first_frame_ms.toFixed(0) + growth("first_frame_ms"),
        ...(lite ? compare(kish, lite) : ["", "", ""]),
        (kish.peak_kb / 1000).toFixed(0) + growth("peak_kb"),
    ];
});
printTable([["File to first frame", "Kish, ms", "Lite, ms", "Ratio", "RMSE", "Kish's peak MB"], ...rows]);
const adapter = [...timings.values()][0]?.adapter ?? "no adapter";
console.log(`On ${adapter}: the median of ${ROUNDS} processes. In brackets, the growth from a file a tenth the size.`);
