// Times Kish beside Babylon Lite on one driver, checks that they drew the same picture, and prints a table.
// Usage: node bench/run.mjs [PATTERN]. FRAMES and ROUNDS in the environment change the defaults below.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { blank, readPng, rmse } from "../tools/png.mjs";

/**
 * A row of the table. Each file in workloads/ exports a list of them.
 * @typedef {object} Workload
 * @property {string} name
 * @property {string[]} kish a program in build/ with its arguments, to which --frames and -o are added
 * @property {string} [lite] a scene in lite/; without one, Kish is timed alone
 * @property {object} [settings] for that scene
 * @property {() => void} [prepare] writes the files that both need, in the current folder
 * @property {number} [maxRmse] where the two engines are known to differ by more than 1; say why beside it
 *
 * @typedef {{cpu_ms: number, frame_ms: number, first_frame_ms: number, adapter: string}} Timing
 */

const FRAMES = process.env.FRAMES ?? "100";
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const ROOT = join(import.meta.dirname, "..");
const OUT = join(ROOT, "build/bench");

// Dawn gets the Vulkan loader that Kish has, and so the same drivers.
const loaderFolder = join(ROOT, ".toolchain/native/lib");
const env = existsSync(loaderFolder) ? { ...process.env, LD_LIBRARY_PATH: loaderFolder } : process.env;

/** @type {(program: string, args: string[]) => Timing} */
function run(program, args) {
    const output = execFileSync(program, args, {
        env,
        encoding: "utf8",
        timeout: 600_000,
        stdio: ["ignore", "pipe", "pipe"],
    });
    return JSON.parse(output.trim().split("\n").pop() ?? "");
}

/** @type {(timings: Timing[], key: "cpu_ms" | "frame_ms") => number} */
const median = (timings, key) => timings.map((timing) => timing[key]).sort((a, b) => a - b)[timings.length >> 1];

/** @type {(kish: Timing[], lite: Timing[], key: "cpu_ms" | "frame_ms") => string[]} */
function compare(kish, lite, key) {
    const [ours, theirs] = [median(kish, key), median(lite, key)];
    return lite.length
        ? [ours.toFixed(2), theirs.toFixed(2), `${(theirs / ours).toFixed(1)}x`]
        : [ours.toFixed(2), "", ""];
}

/** @type {(workload: Workload, kish: Timing, lite: Timing) => string} */
function checkAgreement({ name, maxRmse = 1 }, kish, lite) {
    const [ours, theirs] = [readPng(`${name}-kish.png`), readPng(`${name}-lite.png`)];
    const error = rmse(ours, theirs);
    // Dawn gives the device's name in lower case, with dashes.
    const letters = (/** @type {string} */ text) => text.toLowerCase().replace(/[^a-z0-9]/g, "");
    if (!letters(kish.adapter).startsWith(letters(lite.adapter)))
        throw new Error(`Lite ran on ${lite.adapter}, not ${kish.adapter}`);
    if (rmse(theirs, blank(theirs)) < 4 * maxRmse) throw new Error("Lite's picture is as good as empty");
    if (!(error < maxRmse)) throw new Error(`the pictures in build/bench differ, with an RMSE of ${error.toFixed(2)}`);
    return error.toFixed(2);
}

/** @type {(workload: Workload) => {cells: string[], adapter: string}} */
function measure(workload) {
    const {
        name,
        kish: [program, ...args],
        lite: scene,
        settings = {},
    } = workload;
    workload.prepare?.();
    const [kish, lite] = /** @type {Timing[][]} */ ([[], []]);
    for (let round = 0; round < ROUNDS; round++) {
        kish.push(run(join(ROOT, "build", program), [...args, "--frames", FRAMES, "-o", `${name}-kish.png`]));
        if (scene)
            lite.push(
                run(process.execPath, [
                    join(ROOT, "bench/lite-frames.mjs"),
                    scene,
                    JSON.stringify(settings),
                    FRAMES,
                    `${name}-lite.png`,
                ]),
            );
    }
    const error = scene ? checkAgreement(workload, kish[0], lite[0]) : "";
    return {
        cells: [name, ...compare(kish, lite, "cpu_ms"), ...compare(kish, lite, "frame_ms"), error],
        adapter: kish[0].adapter,
    };
}

/** @type {(cells: string[]) => void} */
const printRow = (cells) =>
    console.log(`| ${cells.map((cell, i) => (i ? cell.padStart(10) : cell.padEnd(24))).join(" | ")} |`);

const files = readdirSync(join(ROOT, "bench/workloads")).sort();
/** @type {Workload[]} */
const workloads = (await Promise.all(files.map(async (file) => (await import(`./workloads/${file}`)).default))).flat();
mkdirSync(OUT, { recursive: true });
process.chdir(OUT);

const heading = ["Workload", "Kish CPU", "Lite CPU", "Ratio", "Kish frame", "Lite frame", "Ratio", "RMSE"];
printRow(heading);
printRow(heading.map((_, i) => (i ? "---:" : "---")));
let adapter = "no adapter";
for (const workload of workloads.filter(({ name }) => new RegExp(process.argv[2] ?? "").test(name))) {
    try {
        const row = measure(workload);
        adapter = row.adapter;
        printRow(row.cells);
    } catch (error) {
        console.error(`${workload.name}: ${error instanceof Error ? error.message : error}`);
        process.exitCode = 1;
    }
}
console.log(`\nMilliseconds on ${adapter}: the median of ${ROUNDS} rounds' medians of ${FRAMES} frames.`);
