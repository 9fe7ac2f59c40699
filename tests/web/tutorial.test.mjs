// examples/tutorial/window.c as a page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../web/gallery.mjs";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser, takeScreenshot } from "./support.mjs";

const { browser, url } = await startBrowser("swiftshader");

test("the tutorial's figure shows, and its logger has nothing to say", async () => {
    const { page, problems } = await openPage(browser, { viewport: { width: 320, height: 180 } });
    const lines = gatherLines(page);
    await page.route("**/character.glb", (route) =>
        route.fulfill({ path: join(ROOT, "examples/assets/character.glb") }),
    );
    await page.goto(`${url}/tests/window/`);
    await eventually(async () => {
        const { data } = await takeScreenshot(page);
        const orange = data.filter((red, at) => at % 4 === 0 && red > 200 && red > data[at + 2] + 100);
        assert.ok(orange.length > 300, `${orange.length} pixels are orange`);
    });
    await page.locator("canvas").click();
    await page.keyboard.press("Space");
    await takeScreenshot(page);
    assert.deepEqual([...problems, ...lines], []);
});
