// The pages that web/bench.mjs times: Kish's from bench/pages.cmake, and the peers' through bench/peer.html.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { BUDGET_MS, LIMIT_SECONDS, OUT, ROOT } from "../bench/settings.mjs";
import { launchChromium } from "./harness/chromium.mjs";
import { openProbedPage, readPicture, waitUntilLoaded } from "./harness/probed.mjs";
import { visit } from "./harness/visit.mjs";
import { serveFolders } from "./server.mjs";

/**
 * @typedef {import("../bench/results.mjs").Figures} Figures
 * @typedef {{scene?: string, settings?: Record<string, any>}} Scene
 * @typedef {import("playwright-core").Page} Page
 */

const browser = await launchChromium(process.env.ADAPTER === "gpu" ? "gpu" : "lavapipe");
const server = await serveFolders({
    "/shared/": join(ROOT, "../shared"),
    "/build/web-bench/fonts/": join(ROOT, ".toolchain/native/fonts"),
    "/": ROOT,
});
// Where Lite looks for it.
copyFileSync(join(ROOT, "node_modules/draco3dgltf/draco_decoder_gltf_nodejs.js"), join(OUT, "draco_decoder.js"));
copyFileSync(join(ROOT, "node_modules/draco3dgltf/draco_decoder_gltf.wasm"), join(OUT, "draco_decoder_gltf.wasm"));

export async function closeBrowser() {
    await browser.close();
    server.close();
}

/** @type {(names: string[]) => void} */
export function buildKishPages(names) {
    const targets = [...new Set(names)].map((name) => `bench-${name}-page`);
    if (!targets.length) return;
    execFileSync("cmake", ["--build", join(ROOT, "build/wasm"), "--target", ...targets], { stdio: "inherit" });
}

/** @type {(model: string) => string} */
const pathOf = (model) => new URL(model, `${server.url}/build/bench/`).pathname;

/** @type {(peer: string, scene: Scene, frames: number) => string} */
const addressOfPeer = (peer, { scene, settings = {} }, frames) =>
    `/build/bench/peer.html?${encodeURIComponent(JSON.stringify({ peer, scene, settings, frames, budgetMs: BUDGET_MS }))}`;

/** @type {(page: Page, figures: Figures) => Promise<Figures>} */
async function withPicture(page, figures) {
    const { adapter, ...picture } = await readPicture(page);
    return { ...figures, adapter, picture };
}

/** @type {(address: string, scene: Scene, time: (page: Page) => Promise<Figures>) => Promise<Figures>} */
async function timePage(address, { settings: { width = 1280, height = 720 } = {} }, time) {
    const { page, problems } = await openProbedPage(browser, { viewport: { width, height } });
    const timer = setTimeout(() => page.close({ reason: `too slow: over ${LIMIT_SECONDS} s` }), LIMIT_SECONDS * 1000);
    try {
        await page.goto(server.url + address);
        const figures = await withPicture(page, await time(page));
        if (problems.length) console.error(problems.join("\n"));
        return figures;
    } catch (error) {
        console.error(problems.join("\n"));
        return { fault: String(error).split("\n")[0] };
    } finally {
        clearTimeout(timer);
        await page.close();
    }
}

/** With no frames, `load_ms` is from the start of navigation. @type {(peer: string, scene: Scene, frames: number) => Promise<Figures>} */
export const timePeer = (peer, scene, frames) =>
    timePage(addressOfPeer(peer, scene, frames), scene, (page) => page.evaluate("timing"));

/** @type {(workload: import("../bench/workloads.mjs").Workload) => string} */
export const kishPageOf = ({ kish: [program, scene] }) => (program === "kish" ? "viewed" : scene);

/** @type {(workload: import("../bench/workloads.mjs").Workload, frames: number) => Promise<Figures>} */
export function timeKishFrames(workload, frames) {
    const { count = 0, model, camera, target = [0, 0, 0] } = workload.settings ?? {};
    const query = model ? [...camera, ...target, pathOf(model)] : [count];
    return timePage(`/build/web-bench/${kishPageOf(workload)}/?${query}`, workload, async (page) => {
        await waitUntilLoaded(page);
        return page.evaluate(`import("/bench/peer-loop.mjs").then(async ({ timeFrames }) => {
            probe.step();
            await probe.finish();
            return timeFrames({ draw: probe.step, finish: probe.finish }, { frames: ${frames}, budgetMs: Infinity });
        })`);
    });
}

/** From the start of navigation. @type {(model: string) => Promise<Figures>} */
export async function timeKishLoad(model) {
    const { page, firstFrameMs } = await visit(browser, `${server.url}/build/web-bench/model/?${pathOf(model)}`);
    return withPicture(page, { load_ms: firstFrameMs }).finally(() => page.close());
}
