// programs/flow_editor.c.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

test("runs a graph that Babylon.js saved", async () => {
    const { browser, url } = await startBrowser("lavapipe");
    const { page, problems } = await openPage(browser);
    const lines = gatherLines(page);
    await page.goto(`${url}/tests/flow_editor/`);
    await eventually(() => assert.ok(lines.some((line) => line.startsWith("result")) || problems.length));
    assert.deepEqual(problems, []);
    assert.deepEqual(lines, ["height: 2.00", "log: arrived", "result: KISH_OK"]);
});
