// programs/splats.c.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

const { browser, url } = await startBrowser("lavapipe");

test("a pick finds the nearest splat that is not faint", async () => {
    const { page, problems } = await openPage(browser, { viewport: { width: 64, height: 64 } });
    const lines = gatherLines(page);
    await page.goto(`${url}/tests/splats/`);
    await eventually(() => assert.deepEqual(lines, ["KISH_OK 1 1.0"]));
    assert.deepEqual(problems, []);
});
