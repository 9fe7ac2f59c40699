// What the browser tests share.
import { join } from "node:path";
import { after } from "node:test";
import { PNG } from "pngjs";
import { ROOT, SITE } from "../../web/gallery.mjs";
import { launchChromium } from "../../web/harness/chromium.mjs";
import { serveFolders } from "../../web/server.mjs";

/** A browser and a server that last until the file's tests end. The test programs are under /tests/. */
export async function startBrowser(adapter, moreFolders = {}, flags = []) {
    const folders = { ...moreFolders, "/tests/": join(ROOT, "build/web-tests"), "/": SITE };
    const [browser, server] = await Promise.all([launchChromium(adapter, flags), serveFolders(folders)]);
    after(() => browser.close().finally(server.close));
    return { browser, url: server.url };
}

/** What the page has printed so far, and will. */
export function gatherLines(page) {
    const lines = [];
    page.on("console", (message) => message.type() === "log" && lines.push(message.text()));
    return lines;
}

export const takeScreenshot = async (pageOrElement) => PNG.sync.read(await pageOrElement.screenshot());

/** How many pixels differ from the first, which is the background. */
export function countCovered({ data }) {
    let count = 0;
    for (let i = 0; i < data.length; i += 4) count += [0, 1, 2].some((c) => Math.abs(data[i + c] - data[c]) > 2);
    return count;
}

/** Runs `check` until it stops throwing. */
export async function eventually(check) {
    for (const deadline = Date.now() + 60_000; ; await new Promise((resolve) => setTimeout(resolve, 20))) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > deadline) throw error;
        }
    }
}
