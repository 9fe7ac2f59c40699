// programs/picking.c, on a display with two pixels to a point.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

const { browser, url } = await startBrowser("swiftshader");
const { page, problems } = await openPage(browser, { viewport: { width: 200, height: 160 }, deviceScaleFactor: 2 });
const lines = gatherLines(page);
await page.goto(`${url}/tests/picking/`);

test("a pick can block", () => eventually(() => assert.deepEqual(lines, ["blocking: KISH_OK 2000 1.0 -1.0"])));

test("a ray and a pick find the instance under the pointer", async () => {
    await page.mouse.click(100, 40);
    await eventually(() =>
        assert.deepEqual(lines.slice(1), ["ray: KISH_OK 2001 1.0 -1.0", "pick: KISH_OK 2001 1.0 -1.0"]),
    );
    assert.deepEqual(problems, []);
});
