// The Chromium of one row of the benchmark. A page that fails or is too slow gives a fault, and its browser is replaced.
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { LIMIT_SECONDS, ROOT } from "../bench/settings.mjs";
import { waitForTurn } from "../bench/turns.mjs";
import { launchChromium } from "./harness/chromium.mjs";
import { openProbedPage, readPicture } from "./harness/probed.mjs";
import { serveFolders } from "./server.mjs";

/**
 * @typedef {import("../bench/results.mjs").Figures} Figures
 * @typedef {import("playwright-core").Browser} Browser
 * @typedef {import("playwright-core").Page} Page
 *
 * @typedef {object} Visit
 * @property {{width: number, height: number}} viewport
 * @property {(page: Page) => Promise<unknown>} setUp it shares the machine
 * @property {(page: Page) => Promise<Figures>} run
 * @property {boolean} isTimed `run` then has the machine to itself
 * @property {boolean} [drawsNothing] on its canvas
 */

export const server = await serveFolders({
    "/shared/": join(ROOT, "../shared"),
    "/build/web-bench/fonts/": join(ROOT, ".toolchain/native/fonts"),
    "/": ROOT,
});

/** On few cores, the GPU process that a submit wakes would take the page's core, and its time would count as the page's. */
const YIELDING_GPU_PROCESS = "--gpu-launcher=chrt --batch 0";
const launch = () =>
    process.env.ADAPTER === "gpu" ? launchChromium("gpu") : launchChromium("lavapipe", [YIELDING_GPU_PROCESS]);

/** Any page of the server will do, and this one is shown as text. A blank one has no WebGPU. */
const IDLE_PAGE = `${server.url}/bench/peer-page.js`;
const QUIET_MS = 100;
const ADAPTER_NAME = "navigator.gpu.requestAdapter().then((adapter) => adapter.info.description)";

/** Starts its GPU process and driver, which the first engine would otherwise pay for. @type {(browser: Browser) => Promise<void>} */
async function warmUp(browser) {
    const page = await browser.newPage();
    await page.goto(IDLE_PAGE);
    await page.evaluate("navigator.gpu.requestAdapter().then((adapter) => adapter?.requestDevice())");
    await page.close();
}

/** A new window's processes take longer to start than a small model takes to load. @type {(page: Page) => Promise<void>} */
export async function waitUntilQuiet(page) {
    await page.goto(IDLE_PAGE);
    const session = await /** @type {Browser} */ (page.context().browser()).newBrowserCDPSession();
    for (let before = -Infinity; ; await delay(QUIET_MS)) {
        const { processInfo } = await session.send("SystemInfo.getProcessInfo");
        const busyMs = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
        if (Math.abs(busyMs - before) < 1) return session.detach();
        before = busyMs;
    }
}

/** @type {<Result>(isTimed: boolean, work: () => Promise<Result>) => Promise<Result>} */
async function inTurn(isTimed, work) {
    const endTurn = await waitForTurn(isTimed);
    let timer;
    try {
        return await new Promise((resolve, reject) => {
            timer = setTimeout(reject, LIMIT_SECONDS * 1000, new Error(`too slow: over ${LIMIT_SECONDS} s`));
            work().then(resolve, reject);
        });
    } finally {
        clearTimeout(timer);
        setImmediate(endTurn); // once the caller has asked for its next turn
    }
}

export class BenchBrowser {
    /** @type {Promise<Browser> | undefined} */
    #launched;

    async #open() {
        if (this.#launched) return this.#launched;
        const browser = await (this.#launched = launch());
        await warmUp(browser);
        return browser;
    }

    /** Gives the figures of `run`, with the picture that it ends on. @type {(visit: Visit) => Promise<Figures>} */
    async visit({ viewport, setUp, run, isTimed, drawsNothing }) {
        let problems = /** @type {string[]} */ ([]);
        try {
            const page = await inTurn(false, async () => {
                const opened = await openProbedPage(await this.#open(), { viewport });
                problems = opened.problems;
                await setUp(opened.page);
                return opened.page;
            });
            const figures = await inTurn(isTimed, () => run(page));
            return await inTurn(false, async () => {
                const [failure] = await page.locator("[role=alert]").allTextContents();
                if (failure !== undefined) throw new Error(failure);
                const picture = drawsNothing ? undefined : await readPicture(page);
                const adapter = picture?.adapter ?? `${await page.evaluate(ADAPTER_NAME)}`;
                await page.close();
                return { ...figures, adapter, picture };
            });
        } catch (error) {
            await this.close(); // what the page has given the GPU would go on
            return { fault: /** @type {Error} */ (error).message.split("\n")[0] };
        } finally {
            if (problems.length) console.error([...new Set(problems)].join("\n"));
        }
    }

    async close() {
        const launched = this.#launched;
        this.#launched = undefined;
        const browser = await launched?.catch(() => undefined);
        await browser?.close();
    }
}
