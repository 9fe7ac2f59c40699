// Times Kish's pages beside Babylon Lite's in one Chromium, by turns: the first frame, and the frame's callback.
// FRAMES, ROUNDS and ADAPTER (lavapipe or gpu) in the environment change the defaults below.
import { blank, rmse } from "../tools/png.mjs";
import { chosenScenes } from "./gallery.mjs";
import { launchChromium } from "./harness/chromium.mjs";
import { readPicture } from "./harness/probed.mjs";
import { visit } from "./harness/visit.mjs";
import { buildPeerPage, PEER_SCENES, serveBothSites } from "./peer.mjs";
import { printTable } from "./table.mjs";

const FRAMES = Number(process.env.FRAMES ?? 60);
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const ADAPTER = process.env.ADAPTER === "gpu" ? "gpu" : "lavapipe";
const WARM_UP_FRAMES = Math.min(FRAMES, 30);
const MEASURES = /** @type {const} */ ([
    ["cpu", "callback, CPU", 3],
    ["clock", "callback, clock", 3],
    ["first", "first frame", 0],
]);

const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const [browser, server] = await Promise.all([launchChromium(ADAPTER), serveBothSites()]);
let adapter = "";

/**
 * Gives the medians by the clock, and by the thread's CPU time: a software GPU takes the core away inside a callback.
 * Each frame is finished before the next, so that none waits for the GPU.
 * @type {(page: import("playwright-core").Page, frames: number) => Promise<{clock: number, cpu: number}>}
 */
async function timeCallbacks(page, frames) {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const scriptMs = async () => {
        const { metrics } = await session.send("Performance.getMetrics");
        return (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN) * 1000;
    };
    const [clock, cpu] = /** @type {number[][]} */ ([[], []]);
    for (let i = 0; i < frames; i++) {
        const before = await scriptMs();
        clock.push(await page.evaluate("new Promise((resolve) => setTimeout(() => resolve(probe.step())))"));
        cpu.push((await scriptMs()) - before);
        await page.evaluate("probe.finish()");
    }
    return { clock: median(clock.slice(WARM_UP_FRAMES)), cpu: median(cpu.slice(WARM_UP_FRAMES)) };
}

/** @typedef {{first: number, clock: number, cpu: number}} Timing */

/** @type {(path: string, frames: number) => Promise<Timing>} */
async function measure(path, frames) {
    const { page, firstFrameMs } = await visit(browser, server.url + path);
    const callbacks = await timeCallbacks(page, frames);
    const picture = await readPicture(page);
    await page.close();
    if (rmse(picture, blank(picture)) < 4) throw new Error(`${path} is as good as empty`);
    adapter = picture.adapter;
    return { first: firstFrameMs, ...callbacks };
}

/** @type {string[][]} */
const rows = [];
try {
    for (const { name } of chosenScenes().filter(({ name, lacksAssets }) => name in PEER_SCENES && !lacksAssets)) {
        await buildPeerPage(name);
        const paths = [`/${name}/`, `/lite/${name}/`];
        for (const path of paths) await measure(path, 0); // fills the driver's shader cache for both
        /** @type {Timing[][]} */
        const results = [[], []];
        for (let round = 0; round < ROUNDS; round++) {
            for (const [i, path] of paths.entries()) results[i].push(await measure(path, WARM_UP_FRAMES + FRAMES));
        }
        for (const [key, label, digits] of MEASURES) {
            const [kish, lite] = results.map((rounds) => median(rounds.map((result) => result[key])));
            rows.push([
                `${name}: ${label}`,
                kish.toFixed(digits),
                lite.toFixed(digits),
                `${(lite / kish).toFixed(1)}x`,
            ]);
        }
    }
} finally {
    await browser.close();
    server.close();
}
printTable([["Measure", "Kish", "Lite", "Ratio"], ...rows]);
console.log(
    `Milliseconds on ${adapter}: the median of ${ROUNDS} first visits, each with the median of ${FRAMES} frames.`,
);
