// A first visit to a page, with nothing cached, up to its first frame.
import { join } from "node:path";
import { openProbedPage } from "./probed.mjs";

/** For a probed page that is yet to load. @type {(page: import("playwright-core").Page) => Promise<unknown>} */
export const watchFirstFrame = (page) => page.addInitScript({ path: join(import.meta.dirname, "first_frame.js") });

/**
 * `code` has the path of each script and wasm file that the page fetched.
 * @type {(browser: import("playwright-core").Browser, url: string) => Promise<{page: import("playwright-core").Page, code: string[]}>}
 */
export async function visit(browser, url) {
    const { page, problems } = await openProbedPage(browser, { viewport: { width: 1280, height: 720 } });
    await watchFirstFrame(page);
    const timer = setTimeout(() => page.close({ reason: `${url} drew nothing. ${problems.join(" ")}` }), 120_000);
    await page.goto(url);
    await page.evaluate("firstFrame");
    clearTimeout(timer);
    if (problems.length) throw new Error(`${url}: ${problems.join("\n")}`);
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return { page, code: fetched.filter((name) => /\.(js|wasm)$/.test(name)) };
}
