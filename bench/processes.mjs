// Runs the programs that are timed. Each prints its figures as a last line of JSON.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { median } from "./peer-loop.mjs";
import { bundleOf } from "./peers.mjs";
import { BUDGET_MS, LIMIT_SECONDS, OUT, ROOT, ROUNDS } from "./settings.mjs";

/** @typedef {import("./results.mjs").Figures} Figures */

// Dawn gets the Vulkan loader that Kish has, and so the same drivers.
const env = { ...process.env, LD_LIBRARY_PATH: join(ROOT, ".toolchain/native/lib") };
const TIMED_OUT = 124;

/**
 * A program that this process started itself would inherit its peak of memory. One that `timeout` starts does not.
 * @type {(command: string[]) => Figures}
 */
export function run(command) {
    const options = { env, cwd: OUT, encoding: /** @type {const} */ ("utf8"), maxBuffer: Infinity };
    const { status, signal, stdout, stderr } = spawnSync("timeout", [`${LIMIT_SECONDS}`, ...command], options);
    if (status === 0) return JSON.parse(stdout.trim().split("\n").pop() ?? "");
    if (status === TIMED_OUT) return { fault: `too slow: over ${LIMIT_SECONDS} s` };
    // Node's report of an error begins with the line that threw, which in a bundle is very long.
    console.error(stderr.replace(/^.{1000,}$/gm, "").trim());
    return { fault: `failed with ${signal ?? `status ${status}`}` };
}

/** @type {(command: string[]) => Figures} */
export const runKish = ([program, ...args]) => run([join(ROOT, "build", program), ...args]);

/** @type {(peer: string, row: {scene?: string, settings?: object}, frames: number, picture?: string) => Figures} */
export function runPeer(peer, { scene, settings = {} }, frames, picture = "") {
    const job = JSON.stringify({ scene, settings, frames, budgetMs: BUDGET_MS });
    return run([process.execPath, join(ROOT, "bench/peer-process.mjs"), bundleOf(peer), job, picture]);
}

/**
 * Runs the engines by turns, and gives each figure's median. An engine that fails is not run again.
 * @type {(engines: string[], measure: (engine: string) => Figures | Promise<Figures>) => Promise<Record<string, Figures>>}
 */
export async function inRounds(engines, measure) {
    const rounds = engines.map(() => /** @type {Figures[]} */ ([]));
    for (let round = 0; round < ROUNDS; round++) {
        for (const [i, engine] of engines.entries())
            if (!rounds[i].at(-1)?.fault) rounds[i].push(await measure(engine));
    }
    return Object.fromEntries(engines.map((engine, i) => [engine, summarize(rounds[i])]));
}

/** `frames` stays that of the last round, whose picture is kept. @type {(rounds: Record<string, any>[]) => Figures} */
function summarize(rounds) {
    const last = rounds[rounds.length - 1];
    const measures = Object.keys(last).filter((key) => /_(ms|mb)$/.test(key));
    return { ...last, ...Object.fromEntries(measures.map((key) => [key, median(rounds.map((it) => it[key]))])) };
}
