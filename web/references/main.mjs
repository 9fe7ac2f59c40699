// Draws tests/references/NAME.png from NAME.mjs, on lavapipe: those that ONLY names, or else all that exist.
// A script whose first line says "Drawn by Babylon Lite" gets Lite, and any other Babylon.js.
// NAME.right-handed.png comes from NAME.mjs too, in Babylon.js's right-handed mode.
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { encodePicture, readPng, rmse } from "../../tools/png.mjs";
import { PUBLIC_ASSETS, ROOT } from "../gallery.mjs";
import { launchChromium } from "../harness/chromium.mjs";
import { openProbedPage, readPicture } from "../harness/probed.mjs";
import { serveFolders } from "../server.mjs";

const FOLDER = join(ROOT, "tests/references");
const folders = { "/peers/": join(ROOT, ".toolchain/babylon"), "/shared/assets/": PUBLIC_ASSETS, "/kish/": ROOT };
const [browser, server] = await Promise.all([launchChromium("lavapipe"), serveFolders(folders)]);

/** A picture that is there keeps its size. @type {(name: string) => Promise<string>} */
async function draw(name) {
    const scene = basename(name, ".right-handed");
    const [script, path] = [readFileSync(join(FOLDER, `${scene}.mjs`), "utf8"), join(FOLDER, `${name}.png`)];
    if (script.includes("PUBLIC_ASSETS") && !existsSync(PUBLIC_ASSETS)) return "skipped, for lack of the public assets";
    const old = existsSync(path) ? readPng(path) : undefined;
    const { page, problems } = await openProbedPage(browser, {
        viewport: { width: old?.width ?? 640, height: old?.height ?? 360 },
    });
    const timer = setTimeout(() => page.close({ reason: `no picture came. ${problems.join(" ")}` }), 300_000);
    try {
        await page.goto(`${server.url}/kish/web/references/`);
        const peer = /^.*Drawn by Babylon Lite/.test(script) ? "lite" : "babylon";
        const args = JSON.stringify([peer, `/kish/tests/references/${scene}.mjs`, scene !== name]);
        await page.evaluate(
            `import("${server.url}/kish/web/references/page.mjs").then((page) => page.drawScript(...${args}))`,
        );
        const picture = await readPicture(page);
        if (!picture.adapter.includes("llvmpipe")) problems.push(`it was drawn on ${picture.adapter}`);
        if (problems.length) throw new Error(problems.join("\n")); // both engines may log an error and draw on
        const change = old && rmse(picture, old);
        if (change === 0) return "unchanged";
        writeFileSync(path, encodePicture(picture));
        return change ? `changed by an RMSE of ${change.toFixed(3)}` : "new";
    } finally {
        clearTimeout(timer);
        await page.close();
    }
}

const existing = globSync("*.png", { cwd: FOLDER }).map((file) => basename(file, ".png"));
for (const name of process.env.ONLY ? process.env.ONLY.split(",") : existing.sort()) {
    try {
        console.log(`${name}: ${await draw(name)}`);
    } catch (error) {
        console.error(`${name}: ${error instanceof Error ? error.message : error}`);
        process.exitCode = 1;
    }
}
await browser.close();
server.close();
