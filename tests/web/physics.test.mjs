// programs/physics.c, whose answers follow from its sizes and from g.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

const { browser, url } = await startBrowser("swiftshader");

test("Jolt's browser build gives the known answers", async () => {
    const { page, problems } = await openPage(browser, {});
    const lines = gatherLines(page);
    await page.goto(`${url}/tests/physics/`);
    await eventually(() => assert.match(lines.at(-1), /^KISH_/));
    assert.deepEqual(lines, [
        "trigger: 0 0",
        "trigger: 2 0",
        "collision: 0 20",
        "cube: 0.5",
        "ghost: -8.0 -19 -2.0",
        "bob: 1",
        "mass: 4000",
        "queries: 1.5 8.0 1.0 3.0",
        "outlines: 51.5",
        "full: KISH_OK",
        "crowded: KISH_ERROR_LIMIT",
        "KISH_OK",
    ]);
    assert.equal(problems.length, 1);
    assert.match(problems[0], /contacts were dropped/);
});
