// Runs the programs that are timed. Each prints its figures as a line of JSON.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { median } from "./peer-loop.mjs";
import { bundleOf } from "./peers.mjs";
import { BUDGET_MS, LIMIT_SECONDS, OUT, ROOT, ROUNDS } from "./settings.mjs";
import { waitForTurn } from "./turns.mjs";

/** @typedef {import("./results.mjs").Figures} Figures */

// Dawn gets the Vulkan loader that Kish has, and so the same drivers.
const ENVIRONMENT = { ...process.env, LD_LIBRARY_PATH: join(ROOT, ".toolchain/native/lib") };

/**
 * @typedef {object} Options
 * @property {"all" | "frames" | "nothing"} [timed] the frames begin when the program prints "ready"
 * @property {object} [environment]
 */

/** @type {(command: string[], options?: Options) => Promise<Figures>} */
export async function run(command, { timed = "all", environment } = {}) {
    let endTurn = await waitForTurn(timed === "all");
    // A program that this process started itself would inherit its peak of memory. One that `timeout` starts does not.
    const child = spawn("timeout", ["0", ...command], { env: { ...ENVIRONMENT, ...environment }, cwd: OUT });
    const [closed, complaints] = [once(child, "close"), text(child.stderr)];
    const limit = () => setTimeout(() => child.kill(), LIMIT_SECONDS * 1000);
    let [timer, figures] = [limit(), /** @type {Figures | undefined} */ (undefined)];
    if (timed !== "frames") child.stdin.end();
    for await (const line of createInterface(child.stdout)) {
        if (timed === "frames" && line === "ready") {
            clearTimeout(timer);
            const turn = waitForTurn(true);
            endTurn();
            endTurn = await turn;
            timer = limit();
            child.stdin.end();
        } else if (line.startsWith("{")) {
            figures = JSON.parse(line);
        }
    }
    const [status, signal] = await closed;
    clearTimeout(timer);
    endTurn();
    if (status === 0) return figures ?? {};
    if (child.killed) return { fault: `too slow: over ${LIMIT_SECONDS} s` };
    // Node's report of an error begins with the line that threw, which in a bundle is very long, and ends in its version.
    const lines = (await complaints).split("\n").filter((line) => line.trim() && line.length < 1000);
    console.error(lines.join("\n"));
    const cause = lines.findLast((line) => /^\w*Error\b/.test(line)) ?? lines.at(-1);
    return { fault: `failed with ${signal ?? `status ${status}`}: ${cause ?? "no message"}` };
}

/** @type {typeof run} */
export const runKish = ([program, ...args], options) => run([join(ROOT, "build", program), ...args], options);

/** @type {Promise<Figures> | undefined} */
let emptyDevice;

/** Adds Kish's memory above that of a program with only a device. @type {(figures: Figures) => Promise<Figures>} */
export async function withMemory({ peak_mb, ...figures }) {
    const empty = await (emptyDevice ??= runKish(["kish-load-time", "device"]));
    return peak_mb && empty.peak_mb ? { ...figures, memory_mb: peak_mb - empty.peak_mb } : figures;
}

/**
 * @param {string} peer
 * @param {{scene?: string, settings?: object}} row
 * @param {Options & {frames?: number, picture?: string}} [options]
 */
export async function runPeer(peer, { scene, settings = {} }, { frames = 0, picture = "", ...options } = {}) {
    const job = JSON.stringify({ scene, settings, frames, budgetMs: BUDGET_MS });
    const command = [process.execPath, join(ROOT, "bench/peer-process.mjs"), bundleOf(peer), job, picture];
    return { ...(await run(command, options)), picture };
}

/**
 * Runs the engines by turns, and gives each figure's median. An engine that fails is not run again. With `warmsUp`,
 * there is a first round that does not count.
 * @type {(engines: string[], measure: (engine: string) => Figures | Promise<Figures>, warmsUp?: boolean) => Promise<Record<string, Figures>>}
 */
export async function inRounds(engines, measure, warmsUp = false) {
    const rounds = engines.map(() => /** @type {Figures[]} */ ([]));
    for (let round = warmsUp ? -1 : 0; round < ROUNDS; round++) {
        for (const [i, engine] of engines.entries())
            if (!rounds[i].at(-1)?.fault) rounds[i].push(await measure(engine));
    }
    return Object.fromEntries(engines.map((engine, i) => [engine, summarize(rounds[i].slice(-ROUNDS))]));
}

/** `frames` stays that of the last round, whose picture is kept. @type {(rounds: Record<string, any>[]) => Figures} */
function summarize(rounds) {
    const last = rounds[rounds.length - 1];
    const measures = Object.keys(last).filter((key) => /_(ms|mb)$/.test(key));
    return { ...last, ...Object.fromEntries(measures.map((key) => [key, median(rounds.map((it) => it[key]))])) };
}
