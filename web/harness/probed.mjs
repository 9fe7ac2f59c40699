// Drives a page that has probe.js in it.
import { join } from "node:path";
import { openPage } from "./chromium.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** @type {typeof openPage} */
export async function openProbedPage(browser, options) {
    const opened = await openPage(browser, options);
    await opened.page.addInitScript({ path: join(import.meta.dirname, "probe.js") });
    return opened;
}

/** Waits until the page wants a frame and loads nothing, or shows a failure. @type {(page: Page) => Promise<unknown>} */
export const waitUntilLoaded = (page) =>
    page.waitForFunction(
        "probe.isWaiting() && document.body.ariaBusy !== 'true' || document.querySelector('[role=alert]')",
        undefined,
        { polling: 10, timeout: 120_000 },
    );

/** Draws frames of 16 ms. @type {(page: Page, count: number) => Promise<unknown>} */
export const drawFrames = (page, count) =>
    page.evaluate(`(async () => { for (let i = 0; i < ${count}; i++) probe.step(), await probe.finish(); })()`);

/** @type {(page: Page) => Promise<import("../../tools/png.mjs").Picture & {adapter: string}>} */
export async function readPicture(page) {
    const { width, height, format, bytesPerRow, base64, adapter } = /** @type {any} */ (
        await page.evaluate("probe.read()")
    );
    const stored = Buffer.from(base64, "base64");
    const order = format.startsWith("bgra") ? [2, 1, 0] : [0, 1, 2];
    const data = new Uint8Array(width * height * 4).fill(255);
    for (let i = 0; i < width * height; i++) {
        const at = Math.floor(i / width) * bytesPerRow + (i % width) * 4;
        for (let channel = 0; channel < 3; channel++) data[i * 4 + channel] = stored[at + order[channel]];
    }
    return { width, height, data, adapter };
}
