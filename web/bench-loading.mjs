// Times models from the start of navigation to their first finished frame, beside Babylon Lite in one Chromium.
// Usage: node web/bench-loading.mjs [PATTERN]. ROUNDS and ADAPTER (lavapipe or gpu) change the defaults below.
import { copyFileSync } from "node:fs";
import { join, relative } from "node:path";
import { findModels } from "../bench/models.mjs";
import { blank, rmse } from "../tools/png.mjs";
import { ROOT } from "./gallery.mjs";
import { launchChromium } from "./harness/chromium.mjs";
import { readPicture } from "./harness/probed.mjs";
import { visit } from "./harness/visit.mjs";
import { buildPeerPage } from "./peer.mjs";
import { serveFolders } from "./server.mjs";
import { printTable } from "./table.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const ADAPTER = process.env.ADAPTER === "gpu" ? "gpu" : "lavapipe";
const FOLDERS = {
    "/public/": join(ROOT, "../shared/assets/models"),
    "/made/": join(ROOT, "build/bench"),
    "/kish/": join(ROOT, "build/web-bench/model"),
    "/lite/": join(ROOT, "build/web-lite/site/any-model"),
};

await buildPeerPage("any-model");
for (const [from, to] of [
    ["draco_decoder_gltf_nodejs.js", "draco_decoder.js"],
    ["draco_decoder_gltf.wasm", "draco_decoder_gltf.wasm"],
]) {
    copyFileSync(join(ROOT, "node_modules/draco3dgltf", from), join(FOLDERS["/lite/"], to));
}
const [browser, server] = await Promise.all([launchChromium(ADAPTER), serveFolders(FOLDERS)]);
let adapter = "";

/** @type {(path: string) => Promise<number>} */
async function measure(path) {
    const { page, firstFrameMs } = await visit(browser, server.url + path);
    const picture = await readPicture(page);
    await page.close();
    if (rmse(picture, blank(picture)) < 4) throw new Error(`${path} is as good as empty`);
    adapter = picture.adapter;
    return firstFrameMs;
}

/** @type {string[][]} */
const rows = [];
try {
    for (const { name, path: file, isMade, tenfoldOf } of findModels(process.argv[2] ?? "")) {
        const folder = isMade ? "/made/" : "/public/";
        const alone = tenfoldOf || name === "KTX2"; // Lite's decoder for that is only to be had from its makers' site
        const query = `?${folder}${relative(FOLDERS[folder], file)}`;
        const paths = ["/kish/", ...(alone ? [] : ["/lite/"])].map((page) => page + query);
        const times = paths.map(() => /** @type {number[]} */ ([]));
        for (let round = 0; round <= ROUNDS; round++) {
            for (const [i, path] of paths.entries()) times[i].push(await measure(path));
        }
        // The first round only fills the driver's shader cache.
        const [kish, lite] = times.map((all) => all.slice(1).sort((a, b) => a - b)[ROUNDS >> 1]);
        rows.push([name, kish.toFixed(0), ...(alone ? ["", ""] : [lite.toFixed(0), `${(lite / kish).toFixed(1)}x`])]);
    }
} finally {
    await browser.close();
    server.close();
}
printTable([["Model", "Kish first frame", "Lite first frame", "Ratio"], ...rows]);
console.log(`Milliseconds on ${adapter}: the median of ${ROUNDS} first visits.`);
