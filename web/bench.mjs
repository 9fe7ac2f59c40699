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
const WARM_UP_FRAMES = 30;

const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const [browser, server] = await Promise.all([launchChromium(ADAPTER), serveBothSites()]);
let adapter = "";

/** Each frame is finished before the next, so that none waits for the GPU. @type {(path: string, frames: number) => Promise<{first: number, callback: number}>} */
async function measure(path, frames) {
    const { page, firstFrameMs } = await visit(browser, server.url + path);
    const times = /** @type {number[]} */ (
        await page.evaluate(`(async () => {
            const times = [];
            while (times.length < ${frames}) times.push(probe.step()), await probe.finish();
            return times;
        })()`)
    );
    const picture = await readPicture(page);
    await page.close();
    if (rmse(picture, blank(picture)) < 4) throw new Error(`${path} is as good as empty`);
    adapter = picture.adapter;
    return { first: firstFrameMs, callback: median(times.slice(WARM_UP_FRAMES)) };
}

/** @type {string[][]} */
const rows = [];
try {
    for (const { name } of chosenScenes().filter(({ name, lacksAssets }) => name in PEER_SCENES && !lacksAssets)) {
        await buildPeerPage(name);
        const paths = [`/${name}/`, `/lite/${name}/`];
        for (const path of paths) await measure(path, 0); // fills the driver's shader cache for both
        /** @type {{first: number, callback: number}[][]} */
        const results = [[], []];
        for (let round = 0; round < ROUNDS; round++) {
            for (const [i, path] of paths.entries()) results[i].push(await measure(path, WARM_UP_FRAMES + FRAMES));
        }
        const compare = (/** @type {"first" | "callback"} */ key, /** @type {number} */ digits) => {
            const [kish, lite] = results.map((rounds) => median(rounds.map((result) => result[key])));
            return [kish.toFixed(digits), lite.toFixed(digits), `${(lite / kish).toFixed(1)}x`];
        };
        rows.push([name, ...compare("callback", 3), ...compare("first", 0)]);
    }
} finally {
    await browser.close();
    server.close();
}
printTable([
    ["Scene", "Kish callback", "Lite callback", "Ratio", "Kish first frame", "Lite first frame", "Ratio"],
    ...rows,
]);
console.log(
    `Milliseconds on ${adapter}: the median of ${ROUNDS} first visits, each with the median of ${FRAMES} frames.`,
);
