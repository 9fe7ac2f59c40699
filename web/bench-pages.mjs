// How each engine's page is opened and timed.
import { SMALL_CANVAS } from "../bench/files.mjs";
import { BUDGET_MS } from "../bench/settings.mjs";
import { server, waitUntilQuiet } from "./bench-browser.mjs";
import { kishPageOf, modelPageOf } from "./bench-build.mjs";
import { waitUntilLoaded } from "./harness/probed.mjs";
import { watchFirstFrame } from "./harness/visit.mjs";

/**
 * @typedef {import("../bench/results.mjs").Figures} Figures
 * @typedef {import("../bench/workloads.mjs").Workload} Workload
 * @typedef {import("./bench-browser.mjs").BenchBrowser} Browser
 * @typedef {import("playwright-core").Page} Page
 */

const VIEWPORT = { width: 1280, height: 720 };

/** @type {(model: string) => string} */
const pathOf = (model) => new URL(model, `${server.url}/build/bench/`).pathname;

/** Each leaves a `session` on the page, with its first frame drawn. @type {(page: Page, workload: Workload) => Promise<void>} */
async function setUpKish(page, workload) {
    const { count = 0, model, camera, target = [0, 0, 0] } = workload.settings ?? {};
    const query = model ? [...camera, ...target, pathOf(model)] : [count];
    await page.goto(`${server.url}/build/web-bench/${kishPageOf(workload)}/?${query}`);
    await waitUntilLoaded(page);
    await page.evaluate("session = { draw: probe.step, finish: probe.finish }; probe.step(); probe.finish()");
}

/** @type {(page: Page, row: {scene?: string, settings?: object}, peer: string) => Promise<void>} */
async function setUpPeer(page, { scene, settings = {} }, peer) {
    const job = encodeURIComponent(JSON.stringify({ peer, scene, settings }));
    await page.goto(`${server.url}/build/bench/peer.html?${job}`);
    await page.evaluate("ready");
}

/** @type {(browser: Browser, engine: string, workload: Workload, options: {frames: number, isTimed: boolean}) => Promise<Figures>} */
export function timeFrames(browser, engine, workload, { frames, isTimed }) {
    const { width = VIEWPORT.width, height = VIEWPORT.height } = workload.settings ?? {};
    const job = `{ frames: ${frames}, budgetMs: ${isTimed ? BUDGET_MS : Infinity} }`;
    return browser.visit({
        viewport: { width, height },
        setUp: (page) => (engine === "kish" ? setUpKish(page, workload) : setUpPeer(page, workload, engine)),
        run: (page) => page.evaluate(`import("/bench/peer-loop.mjs").then((loop) => loop.timeFrames(session, ${job}))`),
        isTimed,
    });
}

/** From the start of navigation. @type {(browser: Browser, engine: string, model: string) => Promise<Figures>} */
export const timeLoad = (browser, engine, model) =>
    browser.visit({
        viewport: VIEWPORT,
        async setUp(page) {
            await waitUntilQuiet(page);
            if (engine === "kish") await watchFirstFrame(page);
        },
        async run(page) {
            await page.goto(`${server.url}/build/web-bench/${modelPageOf(engine)}/?${pathOf(model)}`);
            return { load_ms: await page.evaluate("firstFrame") };
        },
        isTimed: true,
    });

/** One of bench/load_jobs.c's. @type {(page: Page, job: string, file: string) => Promise<Figures>} */
async function runJob(page, job, file) {
    const printed = page.waitForEvent("console", { predicate: (line) => line.text().startsWith("{"), timeout: 0 });
    const [line] = await Promise.all([printed, page.goto(`${server.url}/build/web-bench/load/?${job},${file}`)]);
    const { error, ...figures } = JSON.parse(line.text());
    return error ? { fault: `failed with error ${error}` } : figures;
}

/** @type {(page: Page, peer: string, scene: string | undefined, file: string) => Promise<Figures>} */
async function loadInPeer(page, peer, scene, file) {
    await setUpPeer(page, { scene, settings: { file } }, peer);
    return { load_ms: await page.evaluate("loadMs") };
}

/** From the call, once there is an engine. @type {(browser: Browser, engine: string, row: {job: string, scene?: string}, file: string) => Promise<Figures>} */
export const timeJob = (browser, engine, { job, scene }, file) =>
    browser.visit({
        viewport: SMALL_CANVAS,
        setUp: waitUntilQuiet,
        run: (page) =>
            engine === "kish" ? runJob(page, job, pathOf(file)) : loadInPeer(page, engine, scene, pathOf(file)),
        isTimed: true,
        drawsNothing: true,
    });
