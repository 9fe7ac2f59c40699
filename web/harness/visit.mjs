// A first visit to a page, with nothing cached, up to its first frame.
import { join } from "node:path";
import { openPage } from "./chromium.mjs";

/**
 * `code` has the path of each script and wasm file that the page fetched.
 * @type {(browser: import("playwright-core").Browser, url: string) => Promise<{page: import("playwright-core").Page, firstFrameMs: number, code: string[]}>}
 */
export async function visit(browser, url) {
    const { page, problems } = await openPage(browser, { viewport: { width: 1280, height: 720 } });
    for (const file of ["first_frame.js", "probe.js"])
        await page.addInitScript({ path: join(import.meta.dirname, file) });
    const timer = setTimeout(() => page.close({ reason: `${url} drew nothing. ${problems.join(" ")}` }), 120_000);
    await page.goto(url);
    const firstFrameMs = /** @type {number} */ (await page.evaluate("firstFrame"));
    clearTimeout(timer);
    if (problems.length) throw new Error(`${url}: ${problems.join("\n")}`);
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return { page, firstFrameMs, code: fetched.filter((name) => /\.(js|wasm)$/.test(name)) };
}
