// programs/navigation_and_csg.c
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

const { browser, url } = await startBrowser("swiftshader");

async function runProgram(lineCount, prepare) {
    const { page, problems } = await openPage(browser, {});
    const lines = gatherLines(page);
    await prepare?.(page);
    await page.goto(`${url}/tests/navigation_and_csg/`);
    await eventually(() => assert.equal(lines.length, lineCount, problems.join("\n")));
    return { lines, problems };
}

test("paths, crowds and solids give their known answers", async () => {
    const { lines, problems } = await runProgram(8);
    assert.deepEqual(lines, [
        `length ${Math.round(2 * Math.hypot(5, 4) + 2)}`,
        ...["arrived 0", "arrived 1"],
        ...[15, 7, Math.PI / 48].map((volume) => `volume ${volume.toFixed(3)}`),
        ...["KISH_OK", "KISH_ERROR_NOT_MANIFOLD"],
    ]);
    assert.deepEqual(problems, []);
});

test("without Manifold's file, solids fail by name and the program goes on", async () => {
    const { lines } = await runProgram(8, (page) =>
        page.route("**/manifold.wasm", (route) => route.fulfill({ status: 404 })),
    );
    assert.deepEqual(lines.slice(-2), ["KISH_ERROR_IO", "KISH_ERROR_IO"]);
});
