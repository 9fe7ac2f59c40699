// programs/blocking.c, on JavaScript Promise Integration.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

const { browser, url } = await startBrowser("lavapipe");
const { page, problems } = await openPage(browser);
const lines = gatherLines(page);
await page.goto(`${url}/tests/blocking/`);
await eventually(() => assert.ok(lines.includes("end: true") || problems.length));
const found = Object.fromEntries(lines.map((line) => line.split(/: (.*)/)));

test("loads, runs and reads back in one main()", () => {
    assert.deepEqual(problems, []);
    assert.match(found.adapter, /llvmpipe/);
    assert.deepEqual([found.result, found.frames], ["KISH_OK", "3"]);
    assert.ok(found.covered > 200 && found.covered < 2000, `the model covers ${found.covered} of 2,500 pixels`);
});

test("reads JSON with a byte-order mark and escapes", () => assert.equal(found.marked, "café 🙂 0.25"));

test("gives the path of a wrong value", () =>
    assert.match(found.wrong, /^KISH_ERROR_MALFORMED given.gltf: \/nodes\/0\/scale\/1: /));

test("says why JSON is not valid", () =>
    assert.match(found.cut, /^KISH_ERROR_MALFORMED given.gltf: its JSON is not valid: \w/));

test("memory may grow while a load waits", () => {
    assert.match(found.grown, /^KISH_ERROR_(MALFORMED|TRUNCATED)$/);
    assert.deepEqual(problems, []);
});

test("says so where the browser cannot block", async () => {
    const { page } = await openPage(browser);
    await page.addInitScript(() => delete WebAssembly.Suspending);
    await page.goto(`${url}/tests/blocking/`);
    assert.match(await page.getByRole("alert").textContent(), /needs WebAssembly's JavaScript Promise Integration/);
});
