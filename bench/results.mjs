// The one file that every benchmark records its rows in. report.mjs makes tables and a chart of it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { RESULTS } from "./settings.mjs";

/**
 * What one engine did on one row.
 * @typedef {object} Figures
 * @property {number} [cpu_ms] to submit a frame
 * @property {number} [frame_ms] until the GPU has finished it
 * @property {number} [load_ms] from a scene's first call until the GPU has drawn it
 * @property {number} [start_ms] to make the engine
 * @property {number} [first_frame_ms] both of those
 * @property {number} [time_ms] of a job that is none of those
 * @property {number} [worst_ms] the longest frame
 * @property {number} [memory_mb] the resident peak, less that with only a device
 * @property {number} [peak_mb] the resident peak
 * @property {number} [size_kb] of the file that was written
 * @property {number} [frames] how many were timed
 * @property {number} [answer] of a job with no picture
 * @property {number} [rmse] against Kish's picture
 * @property {string} [adapter]
 * @property {string | import("../tools/png.mjs").Picture} [picture] or its path; it is not recorded
 * @property {string} [fault] why the figures are missing or do not count
 *
 * @typedef {"cpu_ms" | "frame_ms" | "load_ms" | "time_ms" | "worst_ms" | "memory_mb" | "size_kb"} Measure
 *
 * @typedef {object} Row
 * @property {string} table
 * @property {string} name
 * @property {Record<string, Figures>} engines Kish's are under "kish"
 */

const VERSION = 1;

/** @type {(path: string) => Row[]} */
export function readResults(path) {
    const { version, rows } = JSON.parse(readFileSync(path, "utf8"));
    if (version !== VERSION) throw new Error(`${path} holds results of version ${version}, not ${VERSION}`);
    return rows;
}

/** @type {(path: string, rows: Row[]) => void} */
export const writeResults = (path, rows) =>
    writeFileSync(
        path,
        JSON.stringify({ version: VERSION, rows }, (key, value) => (key === "picture" ? undefined : value)),
    );

/** To three digits. @type {(value?: number) => string} */
export const formatFigure = (value) => (value === undefined ? "" : `${Number(value.toPrecision(3))}`);

/** The best figure among the peers that have no fault, over Kish's. @type {(row: Row, measure: Measure) => number | undefined} */
export function ratioOf({ engines: { kish, ...peers } }, measure) {
    const figures = Object.values(peers).flatMap((peer) => (peer.fault ? [] : (peer[measure] ?? [])));
    const ratio = Math.min(...figures) / Number(kish[measure]);
    return ratio > 0 && Number.isFinite(ratio) ? ratio : undefined;
}

/** A later row takes the place of an earlier one of its name, whole, so that a ratio comes from one run. @type {(rows: Row[]) => Row[]} */
export const mergeRows = (rows) => [...new Map(rows.map((row) => [`${row.table}/${row.name}`, row])).values()];

/** Saves a row at once and prints it. A fault fails the run, at its end. @type {(row: Row) => void} */
export function record(row) {
    writeResults(RESULTS, mergeRows([...(existsSync(RESULTS) ? readResults(RESULTS) : []), row]));
    console.log(row.name);
    for (const [engine, { fault, ...figures }] of Object.entries(row.engines)) {
        const numbers = Object.entries(figures).filter(([, value]) => typeof value === "number");
        const words = numbers.map(([key, value]) => `${key} ${formatFigure(Number(value))}`);
        console.log(`    ${engine.padEnd(8)} ${[...words, ...(fault ? [fault] : [])].join(", ")}`);
        if (fault) process.exitCode = 1;
    }
}
